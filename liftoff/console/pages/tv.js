// For a TV, or with ?overlay for a stream.
import { card, fill, h } from "./dom.js";
import { headline, objective, scoreboard, tournamentCard } from "./game.js";
import { connect, get, heard, live, loaded, news, table } from "./link.js";
import { BOARDS, board, scoresVersion } from "./scores.js";

const isOverlay = new URLSearchParams(location.search).has("overlay");
const best = () => loaded(scoresVersion, async () => card(BOARDS.all_time, board((await get("leaderboards")).all_time)));
const hasTournament = () => Boolean(news.tournament.tournament && news.tournament.tournament.state !== "finished");

document.title = table.title;
document.documentElement.className = isOverlay ? "overlay" : "tv";
connect();
await heard("status", "tournament");
fill(
  document.body,
  h(".game", h("h1", table.title, headline()), scoreboard(), objective()),
  !isOverlay && h("aside", live(hasTournament, (has) => (has ? tournamentCard(9) : best()))),
);
