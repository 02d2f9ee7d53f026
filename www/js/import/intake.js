import { t } from "../i18n/i18n.js";
import { h } from "../ui/dom.js";

const FIELDS = "textarea, input:not([type=range], [type=checkbox], [type=radio])";

/** @param {Event} event */
const isInField = ({ target }) => target instanceof Element && target.closest(FIELDS) !== null;

/**
 * Catches what is pasted or dropped anywhere on the page. Text in a field is left to the field.
 * @param {{ onText: (text: string) => void, onFile: (file: File) => void }} listeners
 */
export function watchIntake({ onText, onFile }) {
  const veil = h("div", { class: "drop-veil", hidden: true }, h("p", {}, t("import.drop")));
  document.body.append(veil);

  /** @param {Event} event @param {DataTransfer | null} data */
  function take(event, data) {
    const file = data?.files[0];
    const text = data?.getData("text/plain");
    // A spreadsheet copies its cells both as text and as a picture of them.
    const prefersText = text && (!file || (file.type.startsWith("image/") && text.includes("\t")));
    if (event.defaultPrevented || (prefersText ? isInField(event) : !file)) return;
    event.preventDefault();
    // Whatever a modal dialog holds would be lost under the new board.
    if (document.querySelector("dialog:modal")) return;
    if (prefersText) onText(text);
    else if (file) onFile(file);
  }

  document.addEventListener("paste", (event) => take(event, event.clipboardData));
  document.addEventListener("dragover", (event) => {
    const hasFile = event.dataTransfer?.types.includes("Files");
    if (hasFile || !isInField(event)) event.preventDefault();
    veil.hidden = !hasFile;
  });
  document.addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) veil.hidden = true;
  });
  document.addEventListener("drop", (event) => {
    veil.hidden = true;
    take(event, event.dataTransfer);
  });
}
