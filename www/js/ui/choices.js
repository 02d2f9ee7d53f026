/** Large buttons with a note, and sets of buttons of which one is chosen. */

import { h } from "./dom.js";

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

/**
 * A row of buttons of which one is chosen. The owner says which, through `show`.
 * @template {string} T
 * @param {string} label
 * @param {[value: T, name: string][]} options Each value is also part of its button's test handle.
 * @param {string} testid
 * @param {(value: T) => void} onChoose
 */
export function segmented(label, options, testid, onChoose) {
  const buttons = options.map(([value, name]) =>
    h(
      "button",
      { type: "button", "data-testid": `${testid}-${value}`, onclick: () => onChoose(value) },
      name,
    ),
  );
  return {
    element: h("div", { class: "segmented", role: "group", "aria-label": label }, ...buttons),
    /** @param {T} chosen */
    show(chosen) {
      for (const [index, [value]] of options.entries())
        buttons[index].setAttribute("aria-pressed", String(value === chosen));
    },
  };
}
