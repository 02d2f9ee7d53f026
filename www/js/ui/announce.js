import { byId, h } from "./dom.js";

/** Tells screen readers, and no one else. @param {string} message */
export function announce(message) {
  // A new node is read out even when its words repeat the last ones.
  byId("announcer").replaceChildren(h("p", {}, message));
}
