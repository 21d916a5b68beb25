// Plots of what has been played.
import { bar, button, card, counted, figure, h, note, percent } from "./dom.js";
import { get, live, loaded, news } from "./link.js";
import { adjust } from "./settings.js";

const brief = new Intl.NumberFormat("en-US", { notation: "compact", maximumFractionDigits: 1 }).format;

function plot(columns, ticks) {
  const tallest = Math.max(1, ...columns.map(([, count]) => count));
  const column = ([words, count]) =>
    h("i", { title: `${words}: ${figure(count)}`, style: { height: `${(count / tallest) * 100}%` } }, count === tallest && h("small", figure(count)));
  const ariaLabel = columns.map(([words, count]) => `${words}: ${count}`).join(", ");
  return [h(".plot", { role: "img", ariaLabel }, columns.map(column)), h(".ticks", ticks.map((tick) => h("small", tick)))];
}

function spread(heading, found, unit) {
  if (!found) return null;
  const { counts, width, median } = found;
  const ticks = [0, 0.5, 1].map((share) => brief(share * counts.length * width) + (share === 1 ? "+" : "") + unit);
  const columns = counts.map((count, index) => [`from ${figure(index * width)}${unit}`, count]);
  return card(heading, plot(columns, ticks), note(`The median is ${figure(median)}${unit}.`));
}

function replayLevel(suggestion) {
  if (!suggestion) return card("Replay level", note("A level is suggested after 30 plays."));
  const { level, share } = suggestion;
  return card(
    "Replay level",
    h("p.lead", `${figure(level)} would have been reached in ${percent(share)} of plays.`),
    live(() => news.machine.values.replay_level_1, (now) => note(`Level 1 is ${now ? figure(now) : "off"}.`)),
    button("Make it level 1", () => adjust({ replay_level_1: level })),
  );
}

async function plots() {
  const found = await get("owner/audits");
  if (!found.games) return note("There will be plots here once a game has been finished.");
  const days = found.games_a_day;
  return [
    card("Games a day", plot(days, [days[0][0], "Today"]), note(`${counted(found.games, "game")} in all.`)),
    note(`What follows is from the latest ${counted(found.audited, "game")}.`),
    spread("Ball times", found.ball_seconds, " s"),
    spread("Scores", found.scores, ""),
    replayLevel(found.replay_level),
    card("Features reached", found.features.map(([name, share]) => bar(name, share, percent(share)))),
  ];
}

export function audits({ pages }) {
  const counter = (page) => h(".row", h("span", page.title), live(() => news.machine.values[page.name], (value) => h("b", figure(value))));
  return [
    h("h1", "Audits"),
    loaded(() => news.status.history_version, plots),
    card("Counters", pages.filter((page) => page.name.startsWith("audit_")).map(counter)),
  ];
}
