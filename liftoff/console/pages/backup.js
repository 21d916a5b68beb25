// Downloading everything that is stored, and restoring it.
import { action, button, card, counted, figure, fill, h, note, saveFile } from "./dom.js";
import { post, request, table } from "./link.js";

const LARGEST_MB = 200;

export function backup() {
  const download = async () => {
    const blob = await (await request("owner/backup")).blob();
    saveFile(blob, `${table.name}-${new Date().toLocaleDateString("sv")}.zip`);
  };
  const verdict = h(".live");
  const restore = (file) => async () => {
    const { kept } = await post("owner/restore", file);
    fill(verdict, h("p.lead.good", "Restored."), note(`What it replaced is in the table's data folder, as ${kept}.`));
  };
  const check = async () => {
    const [file] = chooser.files;
    if (!file) return;
    fill(verdict, note("Checking…"));
    try {
      if (file.size > LARGEST_MB * 1e6) throw new Error(`A backup is at most ${LARGEST_MB} MB.`);
      const { made, games, high_score: highScore } = await post("owner/restore?check", file);
      const words = `It is sound. It was made on ${made}, and has ${counted(games, "game")} and a high score of ${figure(highScore)}.`;
      fill(verdict, h("p.lead", words), button("Restore this backup", restore(file), { kind: "danger" }));
    } catch (error) {
      fill(verdict, h("p.bad", error.message));
    } finally {
      chooser.value = "";
    }
  };
  const chooser = h("input", { type: "file", hidden: true, onchange: action(check) });
  return [
    h("h1", "Backup"),
    card(
      "Download",
      note("One file has the settings, audits, scores, history, switch logs, profiles and tournaments."),
      button("Download a backup", download, { kind: "main" }),
    ),
    card("Restore", note("The file is checked first, and what it replaces is kept."), chooser, button("Choose a backup", () => chooser.click()), verdict),
  ];
}
