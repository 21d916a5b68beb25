// The leaderboards, and recent games.
import { bar, button, card, counted, figure, fill, h, note } from "./dom.js";
import { get, live, loaded, news, refresh } from "./link.js";

export const BOARDS = { all_time: "All time", month: "30 days", today: "Today", players: "Players" };
const GAMES_AT_ONCE = 20;
const view = { chosen: "all_time" };

export const scoresVersion = () => [news.status.history_version, news.status.best_scores];

export function board(entries) {
  const row = (entry, index) =>
    h(".row", h("i", index + 1), h("span.name", entry.initials || "···"), h("small", entry.date), h("b", figure(entry.score)));
  return entries.length ? h(".ranking", entries.map(row)) : note("No scores yet.");
}

function play(one, index) {
  const points = one.points.map(([source, paid]) => bar(source, paid / one.points[0][1], figure(paid)));
  return h(
    "details",
    h("summary.row", h("span", one.initials || `Player ${index + 1}`), h("b", figure(one.score))),
    note(`${counted(one.ball_seconds.length, "ball")}: ${one.ball_seconds.map((seconds) => `${figure(seconds)} s`).join(", ")}`),
    points,
    one.features.length > 0 && note(`Reached: ${one.features.join(", ")}`),
  );
}

async function games(before) {
  const found = await get(before ? `games?before=${before}` : "games");
  const more = h(".live");
  if (found.length === GAMES_AT_ONCE) fill(more, button("Earlier games", async () => fill(more, await games(found.at(-1).number))));
  const cards = found.map((game) => card(`Game ${figure(game.number)} · ${game.ended}`, game.players.map(play)));
  return [cards, more, !before && !found.length && note("No game has been finished yet.")];
}

export function scores() {
  const choose = (name) => () => ((view.chosen = name), refresh());
  const tabs = (chosen) =>
    Object.entries({ ...BOARDS, games: "Games" }).map(([name, words]) => button(words, choose(name), { ariaPressed: name === chosen }));
  return [
    live(() => view.chosen, (chosen) => h("h1", chosen === "games" ? "Recent games" : "Best scores")),
    loaded(
      () => [view.chosen, scoresVersion()],
      async ([chosen]) => (chosen === "games" ? games() : card(BOARDS[chosen], board((await get("leaderboards"))[chosen]))),
    ),
    h(".dock.tabs", live(() => view.chosen, tabs)),
  ];
}
