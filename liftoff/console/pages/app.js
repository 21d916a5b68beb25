// Shows the page that the address names.
import { audits } from "./audits.js";
import { backup } from "./backup.js";
import { coils } from "./coils.js";
import { lamps, sounds, switches } from "./diagnostics.js";
import { fill, h } from "./dom.js";
import { game, rules } from "./game.js";
import { connect, get, heard, news, table, token, watch } from "./link.js";
import { devices, faults, menu, pairing } from "./owner.js";
import { scores } from "./scores.js";
import { settings } from "./settings.js";
import { tournament } from "./tournament.js";

const PUBLIC = { live: game, scores, rules };
const OWNERS = { owner: menu, settings, switches, lamps, sounds, coils, faults, audits, tournament, backup, devices };
const [main, dock] = [document.querySelector("main"), document.getElementById("dock")];
let turns = 0;

async function draw(name) {
  await heard("status", "tournament");
  if (!Object.hasOwn(OWNERS, name)) return Object.hasOwn(PUBLIC, name) ? PUBLIC[name]() : game();
  if (!token()) return pairing();
  const [parts] = await Promise.all([get("owner/table"), heard("machine", "owner")]);
  return OWNERS[name](parts);
}

async function show() {
  const name = location.hash.slice(1) || "live";
  const turn = ++turns;
  const page = await draw(name).catch((error) => h("p.bad", error.message));
  if (turn !== turns) return;
  fill(main, page);
  fill(dock, [...main.querySelectorAll(".dock")]);
  scrollTo(0, 0);
  document.getElementById("toast").hidden = true;
  const tab = `#${Object.hasOwn(OWNERS, name) ? "owner" : name}`;
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.hash === tab ? "page" : null;
}

document.title = table.title;
watch(document.getElementById("offline"), () => news.isOnline, (isOnline, banner) => (banner.hidden = isOnline));
addEventListener("hashchange", show);
connect();
show();
