/** Large buttons with a note, and sets of buttons of which one is chosen. */

import { h } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @param {string} title
 * @param {string} note
 * @param {import("./dom.js").Attributes} [attributes]
 */
export function choice(title, note, attributes = {}) {
  return h(
    "button",
    { type: "button", class: "choice", ...attributes },
    h("strong", {}, title),
    h("span", { class: "note" }, note),
  );
}

/** @param {string} title @param {string} note @param {() => void} onclick */
export function dailyChoice(title, note, onclick) {
  const element = choice(title, note, { class: "choice daily", onclick });
  element.prepend(icon("calendar"));
  return element;
}

/**
 * Keeps one of some buttons pressed, and reports each click.
 * @param {HTMLElement[]} buttons
 * @param {(index: number) => void} onChoose
 */
export function pressOne(buttons, onChoose, first = 0) {
  /** @param {number} chosen */
  function press(chosen) {
    for (const [index, button] of buttons.entries()) button.ariaPressed = String(index === chosen);
  }
  for (const [index, button] of buttons.entries()) {
    button.addEventListener("click", () => {
      press(index);
      onChoose(index);
    });
  }
  press(first);
}
