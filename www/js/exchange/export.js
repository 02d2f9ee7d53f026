import { writePuzzle } from "../../pkg/gridfall.js";
import { messageOf } from "../errors.js";
import { pressOne } from "../ui/choices.js";
import { openDialog } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { sentence } from "../ui/words.js";
import { copyButton } from "./copy.js";

/** @import { ExportForm } from "../../pkg/gridfall.js" */

/** @type {[form: ExportForm, name: string, note: string][]} */
const FORMS = [
  ["text", "Text", "The board before the first move, top row first."],
  ["json", "JSON", "The board before the first move, with its game and rules."],
  ["emoji", "Emoji", "The board before the first move, for a chat."],
  ["tatham", "Tatham", "A game ID for Simon Tatham’s Same Game: choose Game, then Specific."],
  ["moves", "Moves", "Paste them back on this board to replay and score the game."],
];

/** A text area cannot show more than this without freezing the page. */
const MOST_SHOWN = 200_000;

/** @param {string} name @param {string} text */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([`${text}\n`], { type: "text/plain" }));
  h("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** Shows the game in each form of text. @param {import("../contract.js").App} app */
export function showExport(app) {
  const puzzle = app.puzzle();
  const file = { name: "", text: "" };
  const attributes = { rows: 10, readonly: true, "aria-label": "Exported text" };
  const area = h("textarea", { ...attributes, "data-testid": "export-text" });
  const note = h("p", { class: "note", role: "status" });
  const copy = copyButton("Copy", area);
  const save = button("Download", () => download(file.name, file.text), { icon: "file" });

  /** @param {(typeof FORMS)[number]} chosen */
  function show([form, , explanation]) {
    file.name = `${puzzle.game}-${form === "moves" ? form : "board"}.${form === "json" ? form : "txt"}`;
    try {
      file.text = writePuzzle(puzzle, form);
      note.textContent = file.text ? explanation : "No move has been played yet.";
    } catch (error) {
      file.text = "";
      note.textContent = sentence(messageOf(error));
    }
    const fits = file.text.length <= MOST_SHOWN;
    if (!fits) note.textContent = "This is too large to show. Download it instead.";
    area.value = fits ? file.text : "";
    area.wrap = form === "moves" || form === "tatham" ? "soft" : "off";
    copy.disabled = !area.value;
    save.disabled = !file.text;
  }

  const forms = FORMS.filter(([form]) => form !== "tatham" || puzzle.game === "samegame");
  const tabs = forms.map(([, name]) => h("button", { type: "button" }, name));
  pressOne(tabs, (index) => show(forms[index]));
  show(forms[0]);
  const chooser = h(
    "div",
    { class: "segmented export-forms", role: "group", "aria-label": "Form" },
    ...tabs,
  );
  openDialog("Export", [chooser, area, note, h("div", { class: "row" }, copy, save)]);
}
