import { choice, dailyChoice, pressOne } from "../../ui/choices.js";
import { openDialog } from "../../ui/dialog.js";
import { button, h, labelled, select } from "../../ui/dom.js";
import { choices, chosenOrder, dailyOrder, SIDES } from "./puzzles.js";

/**
 * Buttons of which one is chosen.
 * @template {string} T
 * @param {string} label
 * @param {{ get: () => T, set: (value: T) => void }} value
 * @param {[T, string, string][]} options Each value with its name and a note.
 */
function chooser(label, value, options) {
  const keys = options.map(([key]) => key);
  const buttons = options.map(([, name, note]) => choice(name, note));
  pressOne(buttons, (index) => value.set(keys[index]), keys.indexOf(value.get()));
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
    dailyChoice("Daily puzzle", "The same for everyone today.", place(dailyOrder)),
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
