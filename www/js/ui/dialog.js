import { t } from "../i18n/i18n.js";
import { button, byId, h } from "./dom.js";

/** @import { Child } from "./dom.js" */

/** @param {string} title @param {Child[]} content @param {string} kind */
function createDialog(title, content, kind) {
  const close = button(t("ui.close"), () => dialog.close(), { icon: "close", kind: "icon" });
  const dialog = h(
    "dialog",
    { class: `dialog ${kind}`, "aria-label": title },
    h("div", { class: "dialog-title" }, h("h2", {}, title), close),
    h("div", { class: "stack" }, ...content),
    h("div", { class: "visually-hidden", "aria-live": "polite" }),
  );
  dialog.addEventListener("close", () => dialog.remove());
  return dialog;
}

/**
 * Shows a modal dialog, which leaves the page when it closes.
 * @param {string} title
 * @param {Child[]} content
 * @param {{ wide?: boolean }} [options]
 */
export function openDialog(title, content, { wide = false } = {}) {
  const dialog = createDialog(title, content, wide ? "wide" : "");
  dialog.setAttribute("closedby", "any");
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Shows a dialog over the board that leaves the rest of the page working. It closes on Escape, on
 * a click elsewhere in the page, and when another opens.
 * @param {string} title
 * @param {Child[]} content
 */
export function openPopup(title, content) {
  closePopup();
  const dialog = createDialog(title, content, "popup");
  byId("stage").append(dialog);
  dialog.show();
  return dialog;
}

export function closePopup() {
  const popup = /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog.popup"));
  popup?.close();
  popup?.remove();
}

addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && !document.querySelector("dialog:modal")) closePopup();
});
// On the way down, so that a button which opens another popup does not then close it.
addEventListener(
  "click",
  ({ target, isTrusted }) => {
    if (isTrusted && target instanceof Element && !target.closest("dialog")) closePopup();
  },
  true,
);
