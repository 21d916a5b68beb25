// Switches and lamps on a picture of the playfield, and the displays and sounds.
import { action, button, card, counted, h, note } from "./dom.js";
import { live, news, post, refresh, watch } from "./link.js";

const FLASH_MS = 700;
const QUIET_GAMES = 5;
const REACH = 0.12; // of the picture's width
const view = { fromBelow: false };

export const numbered = (device) => (/^\d+$/.test(device.number) ? `${device.number} · ${device.label}` : device.label);
const tryOut = (kind, name = "") => post("owner/trial", { kind, name: String(name) });
const isTrying = (kind, name = "") => news.machine.trying.join() === `${kind},${name}`;
const toggle = (kind, name) => (isTrying(kind, name) ? tryOut("nothing") : tryOut(kind, name));

function trialButton(words, kind, name) {
  const element = button(words, () => toggle(kind, name));
  return watch(element, () => isTrying(kind, name), (isOn) => (element.ariaPressed = isOn));
}

// A tap goes to the nearest device, since they are closer together than a thumb is wide.
function playfield(devices, places, dress, choose) {
  const spots = devices.flatMap((device) => (places[device.name] ?? []).map(([x, y]) => ({ device, x, y })));
  const dots = spots.map(({ device, x, y }) =>
    dress(h("i.dot", { title: device.label, style: { left: `${x * 100}%`, top: `${y * 100}%` } }), device),
  );
  const tapped = (event) => {
    const box = picture.getBoundingClientRect();
    const [x, down] = [(event.clientX - box.x) / box.width, (event.clientY - box.y) / box.height];
    const distance = (spot) => Math.hypot(spot.x - x, 2 * (spot.y - (view.fromBelow ? 1 - down : down)));
    const [nearest] = spots.filter((spot) => distance(spot) < REACH).sort((a, b) => distance(a) - distance(b));
    return nearest && choose(nearest.device);
  };
  const picture = h(".playfield", { onclick: action(tapped) }, h("img", { src: "/playfield.jpg", alt: "The playfield" }), dots);
  return watch(picture, () => view.fromBelow, (below) => picture.classList.toggle("below", below));
}

function turnOver() {
  const element = button("Raised", () => ((view.fromBelow = !view.fromBelow), refresh()), { title: "As seen with the playfield raised" });
  return watch(element, () => view.fromBelow, (below) => (element.ariaPressed = below));
}

function trouble(name) {
  const [fault, quiet] = [news.machine.switch_faults[name], news.machine.quiet_games[name]];
  if (fault) return { tone: "bad", words: fault };
  return quiet >= QUIET_GAMES ? { tone: "warning", words: `has not closed in ${counted(quiet, "game")}` } : {};
}

function dressSwitch(element, { name }) {
  let earlier;
  watch(element, () => news.machine.closures[name] ?? 0, (closures) => {
    if (closures > earlier) element.animate({ boxShadow: ["0 0 0 12px #5fe08a", "0 0 0 0 #5fe08a00"] }, FLASH_MS);
    earlier = closures;
  });
  return watch(element, () => [news.machine.closed.includes(name), trouble(name).tone], ([isClosed, tone]) => {
    element.className = `dot ${isClosed ? "closed" : ""} ${tone ?? ""}`;
  });
}

export function switches({ switches: all, places }) {
  const named = (name) => all.find((device) => device.name === name);
  const about = (device) => [numbered(device), trouble(device.name).words].filter(Boolean).join(" ");
  const row = (device) =>
    h(
      ".row",
      dressSwitch(h("i.dot"), device),
      h("span", numbered(device), live(() => trouble(device.name), ({ tone, words }) => tone && h(`small.${tone}`, words))),
      live(() => news.machine.closures[device.name], (closures) => closures > 0 && h("small", `${closures}×`)),
    );
  const latest = live(
    () => [news.machine.last_closed, news.machine.closures[news.machine.last_closed]],
    ([name, closures]) => h("span.latest", h("small", "Last closed"), name ? `${numbered(named(name))} (${closures}×)` : "None yet"),
  );
  return [
    playfield(all, places, dressSwitch, about),
    note("Green is closed, amber has been silent for 5 games, and red is a fault."),
    live(
      () => all.filter((device) => trouble(device.name).tone),
      (suspects) => suspects.length > 0 && card("To look at", suspects.map(row)),
    ),
    card("Every switch", [...all].sort((a, b) => a.number.localeCompare(b.number, "en", { numeric: true })).map(row)),
    h(".dock.row", latest, turnOver()),
  ];
}

export function lamps({ lamps: all, places }) {
  const dress = (element, { name }) =>
    watch(element, () => news.machine.lit.includes(name), (isLit) => element.classList.toggle("lit", isLit));
  const chosen = () => all.find((lamp) => isTrying("lamp", lamp.name));
  const step = (by) => () => tryOut("lamp", all.at((Math.max(all.indexOf(chosen()), Math.min(0, -by)) + by) % all.length).name);
  return [
    playfield(all, places, dress, (lamp) => toggle("lamp", lamp.name)),
    note("Tap a lamp to flash it alone for half a minute."),
    h(".list", all.map((lamp) => trialButton([dress(h("i.dot"), lamp), numbered(lamp)], "lamp", lamp.name))),
    h(
      ".dock",
      live(chosen, (lamp) => h("p.latest", lamp ? numbered(lamp) : "No lamp is chosen")),
      h(".tabs", turnOver(), trialButton("All", "lamp"), button("Previous", step(-1)), button("Next", step(1))),
    ),
  ];
}

export function sounds({ sounds: all }) {
  const group = ([role, heading]) => {
    const found = all.filter((sound) => sound.role === role);
    const list = found.map((sound) => button(sound.label.replaceAll("_", " "), () => tryOut("sound", sound.number)));
    return found.length > 0 && h("details.card", h("summary.row", h("span", heading), h("small", found.length)), h(".list", list));
  };
  const digits = (text) => h(".display", [...text.padStart(6)].map((digit) => h("i", digit)));
  return [
    h("h1", "Displays and sounds"),
    card("What the displays should show", h(".displays", live(() => news.machine.displays, (texts) => texts.map(digits)))),
    Object.entries({ effects: "Effects", voice: "Voices", music: "Music" }).map(group),
    h(".dock.tabs", trialButton("Count on every digit", "displays"), button("Stop", () => tryOut("nothing"))),
  ];
}
