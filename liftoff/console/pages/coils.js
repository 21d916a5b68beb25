// One pulse for each tap, and strengths to try and keep.
import { numbered } from "./diagnostics.js";
import { button, h, note } from "./dom.js";
import { live, news, post, refresh, watch } from "./link.js";

const isBarred = () => Boolean(news.machine.coils_barred) || !news.isOnline;
const enabledIf = (condition, element) => watch(element, condition, (isEnabled) => (element.disabled = !isEnabled));

function coilCard(coil) {
  const { name, label, longest_ms: longest } = coil;
  let tried;
  const ms = () => tried ?? news.machine.pulse_ms[name];
  const step = (by) => () => ((tried = Math.min(longest, Math.max(1, ms() + by))), refresh());
  const fire = async () => (await post("owner/pulse", { name, ms: ms(), seen_at: news.machine.clock }), `${label}: ${ms()} ms`);
  const keep = async () => (await post("owner/strength", { name, ms: ms() }), `${label} now has ${ms()} ms in play.`);
  const stepper = (words, by, ariaLabel) => h("button", { onclick: step(by), ariaLabel }, words);
  return h(
    "section.card.coil",
    h("h3", numbered(coil)),
    live(
      () => news.machine.pulse_ms[name],
      (kept) => note(`In play ${kept} ms. The config gives ${coil.configured_ms} ms, and at most ${longest}.`),
    ),
    h(
      ".tabs",
      stepper("−", -1, `Weaken ${label}`),
      live(ms, (value) => h("b.strength", `${value} ms`)),
      stepper("+", 1, `Strengthen ${label}`),
      enabledIf(() => !isBarred() && ms() !== news.machine.pulse_ms[name], button("Keep", keep, { ariaLabel: `Keep ${label}` })),
      enabledIf(() => !isBarred(), button("Fire", fire, { kind: "main", ariaLabel: `Fire ${label}` })),
    ),
  );
}

export function coils({ coils: all }) {
  return [
    h("h1", "Coils"),
    all.map(coilCard),
    h(".dock", live(() => news.machine.coils_barred, (reason) => h("p.warning", reason || "Coils are live. Keep your hands clear of them."))),
  ];
}
