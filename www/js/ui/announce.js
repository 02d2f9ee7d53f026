import { byId, h } from "./dom.js";

/** Tells screen readers, and no one else. @param {string} message */
export function announce(message) {
  // While a dialog is open the rest of the page is silent, so each has a region of its own.
  const region =
    [...document.querySelectorAll("dialog[open] > [aria-live]")].at(-1) ?? byId("announcer");
  // A new node is read out even when its words repeat the last ones.
  region.replaceChildren(h("p", {}, message));
}
