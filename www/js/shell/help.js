import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";

const RULES = {
  samegame: [
    "Pick two or more touching tiles of one colour to remove them. The tiles above fall, and an empty column closes.",
    "Big groups score far more than small ones, so save one colour and let it gather. The game ends when no group is left.",
  ],
  jump: [
    "The coin starts top left, and jumps exactly its cell’s number up, down, left or right.",
    "Landing in a hole or off the board ends the game, and that jump counts. Last as long as you can, or find a loop and jump for ever.",
  ],
};

const KEYS = {
  samegame: [
    ["Arrows", "Move over the board"],
    ["Enter", "Remove the group"],
    ["Z, Y", "Undo, redo"],
    ["H", "Hint"],
    ["N", "New game"],
    ["P", "Play or pause the moves ahead"],
    ["+, −", "Zoom the board"],
  ],
  jump: [
    ["Arrows", "Jump; in the other views, move or step"],
    ["Z, Y", "Undo, redo"],
    ["H", "Hint; in Edit, a hole"],
    ["N", "New puzzle"],
    ["P", "Play or pause a solution or the search"],
    ["+, −", "Zoom the board"],
  ],
};

/** @param {import("../contract.js").GameName} game */
export function showHelp(game) {
  const keys = KEYS[game].flatMap(([key, action]) => [
    h("dt", {}, h("kbd", {}, key)),
    h("dd", {}, action),
  ]);
  openDialog("How to play", [
    ...RULES[game].map((text) => h("p", {}, text)),
    h("dl", { class: "keys" }, ...keys),
  ]);
}
