// The game that is being played, and the rules.
import { card, counted, figure, form, h, note } from "./dom.js";
import { get, live, news, post, table } from "./link.js";

const STATES = { waiting: "Starting", tilt: "Tilt", bonus: "Bonus", game_over: "Game over", self_test: "Self-test" };
const isInGame = () => news.status.ball > 0 && news.status.state !== "game_over";

export function headline() {
  return live(
    () => [news.status.state, news.status.ball, news.status.free_play, news.status.credits],
    ([state, ball, isFree, credits]) =>
      h("span.state", state === "play" ? `Ball ${ball}` : (STATES[state] ?? (isFree ? "Free play" : counted(credits, "credit")))),
  );
}

function seatNames() {
  const { tournament } = news.tournament;
  return isInGame() && tournament?.state === "running" ? tournament.queue : [];
}

export function scoreboard() {
  const seat = (score, index, up, names) =>
    h(
      `.seat.${index + 1 === up ? "up" : ""}`,
      h("span", names[index] ?? `Player ${index + 1}`),
      h("b.score", figure(score)),
    );
  return live(
    () => [news.status.scores, isInGame() && news.status.player, seatNames()],
    ([scores, up, names]) => h(".seats", scores.map((score, index) => seat(score, index, up, names))),
  );
}

export function objective() {
  return live(
    () => news.status.objective,
    (goal) =>
      goal &&
      h(
        "section.card.objective",
        h("h2", goal.heading, goal.seconds !== null && h("b", `${goal.seconds} s`)),
        h("p.lead", goal.text),
        goal.hint && note(goal.hint),
        Object.entries(goal.figures).map(([name, value]) => h(".row", h("span", name), h("b", value))),
      ),
  );
}

export function standings(rows) {
  return h(
    ".ranking",
    rows.map((row) => h(".row", h("i", row.place ?? "–"), h("span", row.name), row.place && h("b", figure(row.score)))),
  );
}

export function tournamentCard(most) {
  return live(
    () => [news.tournament.tournament, isInGame() ? news.status.scores.length : 0],
    ([one, playing]) => {
      const next = one?.state === "running" ? one.queue.slice(playing, playing + 3) : [];
      return (
        one &&
        card(
          one.title + ({ paused: " (paused)", finished: " (final)" }[one.state] ?? ""),
          next.length > 0 && h("p.lead", `Next: ${next.join(", ")}`),
          standings(one.standings.slice(0, most)),
        )
      );
    },
  );
}

function signing() {
  const inputs = {}; // kept, so that someone else's signing does not wipe what is being typed
  const row = ({ game, player, score }) => {
    const properties = { maxLength: 3, required: true, autocapitalize: "characters", autocomplete: "off", placeholder: "ABC" };
    const input = (inputs[game + player] ??= h("input.initials", { ...properties, ariaLabel: `Initials of player ${player}` }));
    const sign = async () => (await post("initials", { game, player, initials: input.value }), "Signed.");
    return form(sign, h(".row", h("span", h("b", figure(score)), h("small", `Player ${player}`)), input, h("button.main", "Sign")));
  };
  return live(
    () => news.status.unsigned,
    (unsigned) => unsigned.length > 0 && card("Was that your score?", [...unsigned].reverse().map(row)),
  );
}

export function game() {
  return [
    h("h1", table.title, headline()),
    live(
      () => [news.status.state === "attract", news.status.scores.length],
      ([isIdle, seats]) => isIdle && note(seats ? "The last game" : "No game has been played yet. Press Start."),
    ),
    scoreboard(),
    objective(),
    signing(),
    tournamentCard(),
    live(() => news.status.high_score, (score) => card("", h(".row", h("span", "High score"), h("b", figure(score))))),
    h("a.button", { href: "/tv" }, "View for a TV"),
  ];
}

export async function rules() {
  const pages = await get("rules");
  return [
    h("h1", "Rules"),
    pages.map((page) => card(page.heading, h("ul", page.lines.map((line) => h("li", line))))),
    !pages.length && note("This table has no pages of rules."),
  ];
}
