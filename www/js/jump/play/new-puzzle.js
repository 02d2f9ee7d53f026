import { openDialog } from "../../ui/dialog.js";
import { button, h, labelled, select } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { choices, chosenOrder, dailyOrder, SIDES } from "./puzzles.js";

/**
 * Buttons of which one is chosen.
 * @template {string} T
 * @param {string} label
 * @param {{ get: () => T, set: (value: T) => void }} value
 * @param {[T, string, string][]} options Each value with its name and a note.
 */
function chooser(label, value, options) {
  const buttons = options.map(([key, name, note]) => {
    const attributes = {
      type: "button",
      class: "choice",
      "aria-pressed": String(key === value.get()),
    };
    const choice = h(
      "button",
      attributes,
      h("strong", {}, name),
      h("span", { class: "note" }, note),
    );
    choice.addEventListener("click", () => {
      value.set(key);
      for (const other of buttons) other.ariaPressed = String(other === choice);
    });
    return choice;
  });
  return h("div", { class: "jump-choices", role: "group", "aria-label": label }, ...buttons);
}

/** Asks which puzzle to make. @param {(order: import("./puzzles.js").Order) => void} onOrder */
export function showNewPuzzle(onOrder) {
  /** @param {() => import("./puzzles.js").Order} order */
  const place = (order) => () => {
    dialog.close();
    onOrder(order());
  };
  const start = button("Start", place(chosenOrder), { kind: "primary" });
  start.autofocus = true;
  const dialog = openDialog("New puzzle", [
    h(
      "button",
      { type: "button", class: "choice daily", onclick: place(dailyOrder) },
      icon("calendar"),
      h("strong", {}, "Daily puzzle"),
      h("span", { class: "note" }, "The same for everyone today."),
    ),
    chooser("Goal", choices.kind, [
      ["longest", "Longest game", "Every game ends. Last as long as you can."],
      ["cycle", "Hidden loop", "There is one loop. Find your way round it."],
    ]),
    chooser("Difficulty", choices.difficulty, [
      ["easy", "Easy", "A short way"],
      ["medium", "Medium", "A longer way"],
      ["hard", "Hard", "A very long way"],
    ]),
    labelled(
      "Size",
      select(
        SIDES.map((side) => /** @type {const} */ ([side, `${side}×${side}`])),
        choices.side,
      ),
    ),
    start,
  ]);
}
