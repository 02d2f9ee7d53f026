import { messageOf } from "../errors.js";
import { choice } from "../ui/choices.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";

/** Lists the saved games, to go back to one. @param {import("./table.js").Table} table */
export function showRecentGames(table) {
  /** @param {import("../storage/shelf.js").Entry} entry */
  function row(entry) {
    const when = new Date(entry.savedAt).toLocaleString([], {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const current = entry.id === table.shelf.held?.id;
    const onclick = () => {
      dialog.close();
      try {
        table.replace("Back to an earlier game.", () => table.view.restore(entry.data), entry);
      } catch (error) {
        table.report("error", `That game could not be opened: ${messageOf(error)}`);
      }
    };
    return choice(entry.summary, current ? "On the board now" : when, {
      disabled: current,
      onclick,
    });
  }

  const rows = table.shelf.entries().map(row);
  const note = rows.length ? "Saved on this device at every move." : "No game is saved here.";
  const dialog = openDialog("Recent games", [h("p", { class: "note" }, note), ...rows]);
}
