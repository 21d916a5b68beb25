// Pairing, the owner's menu, the paired devices and the faults.
import { button, card, counted, field, fill, form, h, note } from "./dom.js";
import { get, live, news, post, request, setToken, table } from "./link.js";

const MENU = {
  audits: "Audits", backup: "Backup", devices: "Paired devices", faults: "Faults and link", tournament: "Tournament",
  settings: "Settings", sounds: "Displays and sounds", lamps: "Lamps", coils: "Coils", switches: "Switches",
};
const BUTTON = table.platform === "desktop" ? "key 7 in the game's window" : "the self-test button inside the coin door";
const allFaults = () => [...news.machine.faults, ...news.owner.faults];

export function pairing() {
  const name = h("input", { value: "My phone", maxLength: 40, required: true });
  const progress = h(".live");
  const ask = async () => {
    const { code, token } = await post("pair", { name: name.value });
    const words = `If the machine shows this number, press ${BUTTON} within a minute.`;
    fill(progress, card("Now at the machine", h("p.code", code), h("p.lead", words)));
    try {
      let state = "waiting";
      while (state === "waiting") {
        await new Promise((resolve) => setTimeout(resolve, 250));
        ({ state } = await get("pair", { bearer: token }));
      }
      if (state !== "paired") throw new Error("The button was not pressed in time, so this device is not paired.");
      setToken(token);
    } finally {
      fill(progress);
    }
  };
  return [
    h("h1", "For the owner"),
    note("Settings, tests, audits, tournaments and backups need a paired device. Pairing needs a hand on the machine."),
    progress,
    h(".dock", form(ask, field("Name of this device", name), h("button.main", "Pair this device"))),
  ];
}

export function menu() {
  const tile = ([name, words]) =>
    h("a.button", { href: `#${name}` }, words, name === "faults" && live(() => allFaults().length, (count) => count > 0 && h("b.badge", count)));
  return [h("h1", "Owner"), h(".tiles", Object.entries(MENU).map(tile))];
}

export async function devices() {
  const { id } = await get("pair");
  const row = (device) => {
    const remove = async () => {
      if (!confirm(`Remove ${device.name}? It would have to be paired again.`)) return;
      await request(`owner/devices/${device.id}`, { method: "DELETE" });
    };
    const about = `${device.id === id ? "This device. " : ""}Paired on ${device.paired}`;
    return h(".row", h("span", device.name, h("small", about)), button("Remove", remove, { kind: "danger" }));
  };
  return [h("h1", "Paired devices"), live(() => news.owner.devices, (paired) => card("", paired.map(row)))];
}

export function faults() {
  const link = ({ fault, board }) =>
    board.length
      ? [h(fault ? "p.lead.bad" : "p.lead.good", fault || "Connected"), board.map((line) => note(line))]
      : note("This table has no RPU board.");
  return [
    h("h1", "Faults and link"),
    live(allFaults, (found) =>
      found.length
        ? card(counted(found.length, "fault"), h("ul.bad", found.map((fault) => h("li", fault))), note("Entering the self-test clears the record."))
        : card("Faults", h("p.lead.good", "No faults found")),
    ),
    card("Link to the board", live(() => news.machine.link, link)),
  ];
}
