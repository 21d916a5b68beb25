// Profiles, and every page of the self-test that holds a value.
import { action, button, card, figure, form, h, note } from "./dom.js";
import { live, news, post, watch } from "./link.js";

const wanted = (name) => news.machine.waiting[name] ?? news.machine.values[name];
const outcome = (waiting) => (waiting.length ? "It will change when this game is over." : "Saved.");
export const adjust = async (values) => outcome(await post("owner/settings", { values }));

function profiles() {
  const row = ({ name, own, isInUse }) =>
    h(
      ".row",
      h("span", name, isInUse && h("small.good", "In use")),
      own && button("Delete", () => confirm(`Delete ${name}?`) && post("owner/profiles", { action: "delete", name })),
      button("Apply", async () => outcome(await post("owner/profiles", { action: "apply", name })), { ariaLabel: `Apply ${name}` }),
    );
  const name = h("input", { maxLength: 40, required: true, placeholder: "Name", ariaLabel: "Name of the profile" });
  const save = async () => {
    const isTaken = news.owner.profiles.some((one) => one.own && one.name.toLowerCase() === name.value.trim().toLowerCase());
    if (isTaken && !confirm(`Replace ${name.value}?`)) return;
    await post("owner/profiles", { action: "save", name: name.value });
    name.value = "";
    return "Saved.";
  };
  const isInUse = (values) => Object.entries(values).every(([setting, value]) => wanted(setting) === value);
  return card(
    "Profiles",
    live(() => news.owner.profiles.map((one) => ({ ...one, isInUse: isInUse(one.values) })), (found) => found.map(row)),
    form(save, h(".row", name, h("button", "Save these settings"))),
  );
}

function chooser(page) {
  const choose = async () => {
    try {
      return await adjust({ [page.name]: Number(select.value) });
    } catch (error) {
      select.value = wanted(page.name);
      throw error;
    }
  };
  const options = page.choices.map(([value, words]) => h("option", { value }, words));
  const select = h("select", { ariaLabel: page.title, onchange: action(choose) }, options);
  return watch(select, () => wanted(page.name), (value) => (select.value = value));
}

function typist(page) {
  const input = h("input", { inputMode: "numeric", required: true, ariaLabel: page.title });
  const save = () => {
    if (!/^\s*(\d+|\d{1,3}([,.\s]\d{3})+)\s*$/.test(input.value)) throw new Error(`${page.title} takes a whole number.`);
    return adjust({ [page.name]: Number(input.value.replace(/\D/g, "")) });
  };
  watch(input, () => wanted(page.name), (value) => (input.value = figure(value)));
  return form(save, h(".row", input, h("button", { ariaLabel: `Set ${page.title}` }, "Set")));
}

function setting(page) {
  const inWords = (value) => new Map(page.choices).get(value) ?? figure(value);
  return h(
    "section.card.setting",
    h("h3", page.title, h("small", `Page ${page.number}`)),
    note(page.about, ` Default: ${inWords(page.default)}.`),
    page.choices.length ? chooser(page) : typist(page),
    live(
      () => page.name in news.machine.waiting && news.machine.values[page.name],
      (now) => now !== false && h("p.warning", `Until this game is over: ${inWords(now)}`),
    ),
  );
}

export function settings({ pages }) {
  const find = h("input", { type: "search", placeholder: "Find a setting", ariaLabel: "Find a setting" });
  const top = profiles();
  const cards = [...pages.filter((page) => page.choices.length), ...pages.filter((page) => !page.choices.length)].map(setting);
  find.oninput = () => {
    const words = find.value.trim().toLowerCase();
    top.hidden = Boolean(words);
    for (const one of cards) one.hidden = !one.textContent.toLowerCase().includes(words);
  };
  return [h("h1", "Settings"), top, cards, h(".dock", find)];
}
