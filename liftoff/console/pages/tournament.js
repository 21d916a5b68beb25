// Setting up and running a tournament.
import { button, card, field, figure, form, h, note, saveFile } from "./dom.js";
import { standings } from "./game.js";
import { live, news, post, request } from "./link.js";

const order = (one, action, details) => post(`owner/tournaments/${one.id}`, { action, ...details });
const current = () => news.owner.tournaments.find((one) => one.state !== "finished");

function spreadsheet(one) {
  return button("Download CSV", async () => saveFile(await (await request(`owner/tournaments/${one.id}`)).blob(), `${one.title}.csv`));
}

function setUp() {
  const title = h("input", { value: "Tournament", maxLength: 40, required: true });
  const names = h("textarea", { rows: 6, required: true });
  const games = h("select", Array.from({ length: 10 }, (_, index) => h("option", index + 1)));
  const ranking = h("select", h("option", { value: "best" }, "Best game"), h("option", { value: "total" }, "Total of all games"));
  const begin = () => {
    const players = names.value.split("\n").filter((name) => name.trim());
    return post("owner/tournaments", { title: title.value, players, games_each: Number(games.value), ranked_by: ranking.value });
  };
  const fields = [field("Title", title), field("Players, one on each line", names), field("Games each", games), field("Ranked by", ranking)];
  return card("A new tournament", form(begin, fields, note("For tournament scoring, apply that profile under Settings."), h("button.main", "Begin")));
}

function queue(one) {
  const row = (name, index) =>
    h(
      ".row",
      h("span", name),
      index > 0 && button("Next", () => order(one, "front", { name }), { ariaLabel: `${name} next` }),
      button("Later", () => order(one, "back", { name }), { ariaLabel: `${name} later` }),
      button("✕", () => confirm(`Take ${name} out of the queue? Their results stay.`) && order(one, "out", { name }), { ariaLabel: `${name} out` }),
    );
  const waiting = [...new Set(one.queue)];
  return waiting.length ? waiting.map(row) : note("Everyone has played.");
}

function results(one) {
  const row = ({ name, score, game, counts }) => {
    const again = () => confirm(`Strike out this score, and let ${name} play again?`) && order(one, "strike_out", { name, game });
    return h(".row", h("span", name), h(counts ? "b" : "s", figure(score)), counts && button("Again", again, { ariaLabel: `${name} again` }));
  };
  return one.results.length > 0 && card("Results", [...one.results].reverse().map(row));
}

function running() {
  const name = h("input", { maxLength: 40, required: true, placeholder: "A latecomer", ariaLabel: "A latecomer" });
  const add = async () => (await order(current(), "add", { name: name.value }), (name.value = ""), null);
  const following = (draw) => live(current, (one) => one && draw(one));
  const controls = (one) => [
    button(one.state === "paused" ? "Resume" : "Pause", () => order(one, one.state === "paused" ? "running" : "paused")),
    button("Finish", () => confirm("Finish the tournament?") && order(one, "finished")),
    spreadsheet(one),
  ];
  return [
    card(
      "Queue",
      following((one) => note(one.state === "paused" ? "Paused: games do not count." : "Player 1 is the first here, player 2 the next.")),
      following(queue),
      form(add, h(".row", name, h("button", "Add"))),
    ),
    following((one) => [card(one.title, standings(one.standings)), results(one), h(".tabs", controls(one))]),
  ];
}

function past(one) {
  const remove = () => confirm(`Delete ${one.title} and its results?`) && order(one, "delete");
  return card(`${one.title} (final)`, standings(one.standings), h(".tabs", button("Delete", remove, { kind: "danger" }), spreadsheet(one)));
}

export function tournament() {
  return [
    h("h1", "Tournament"),
    live(() => current()?.id ?? "", (id) => (id ? running() : setUp())),
    live(() => news.owner.tournaments.filter((one) => one.state === "finished"), (finished) => finished.reverse().map(past)),
  ];
}
