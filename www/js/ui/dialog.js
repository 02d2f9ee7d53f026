import { button, h } from "./dom.js";

/**
 * Shows a modal dialog, which leaves the page when it closes.
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 * @param {{ wide?: boolean }} [options]
 */
export function openDialog(title, content, { wide = false } = {}) {
  const close = button("Close", () => dialog.close(), { icon: "close", kind: "icon" });
  const dialog = h(
    "dialog",
    { class: wide ? "dialog wide" : "dialog", "aria-label": title, closedby: "any" },
    h("div", { class: "dialog-title" }, h("h2", {}, title), close),
    h("div", { class: "stack" }, ...content),
    h("div", { class: "visually-hidden", "aria-live": "polite" }),
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
