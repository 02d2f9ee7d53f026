/** New puzzles: the first, the daily one, and those that the player asks for. */

import { generateJump } from "../../pkg/gridfall.js";
import { callWorker } from "../engine/call.js";
import { t } from "../i18n/i18n.js";
import { setting } from "../library/settings.js";
import { randomSeed } from "../numbers.js";
import { choice, pressOne } from "../ui/choices.js";
import { openDialog } from "../ui/dialog.js";
import { button, h, labelled, select } from "../ui/dom.js";

/** @import { JumpBoard, JumpRecipe } from "../../pkg/gridfall.js" */

const KINDS = /** @type {const} */ (["longest", "cycle"]);
const DIFFICULTIES = /** @type {const} */ (["easy", "medium", "hard"]);
const SIDES = [5, 6, 7, 8, 10, 12, 15, 20, 30, 50];

const kind = setting("jump.kind", "longest", KINDS);
const difficulty = setting("jump.difficulty", "easy", DIFFICULTIES);
const side = setting("jump.side", 5, SIDES);

/** @param {JumpBoard} board @returns {import("../shell/contract.js").Puzzle} */
export const puzzleOn = (board) => ({ game: "jump", board, moves: [] });

/** Small enough to make at once, without a worker. */
export const firstPuzzle = () =>
  puzzleOn(generateJump({ rows: 5, columns: 5, kind: "longest", difficulty: "easy" }, 1));

/** A longest game on odd days of the month, and a hidden loop on even ones. @param {string} date */
export async function dailyPuzzle(date) {
  const seed = Number(date.replaceAll("-", ""));
  /** @type {JumpRecipe} */
  const recipe =
    seed % 2
      ? { rows: 6, columns: 6, kind: "longest", difficulty: "medium" }
      : { rows: 7, columns: 7, kind: "cycle", difficulty: "hard" };
  return puzzleOn(await callWorker("generateJump", [recipe, seed]));
}

/** One more of the sort that the player last chose. @param {AbortSignal} signal */
export async function chosenPuzzle(signal) {
  const size = { rows: side.get(), columns: side.get() };
  const recipe = { ...size, kind: kind.get(), difficulty: difficulty.get() };
  return puzzleOn(await callWorker("generateJump", [recipe, randomSeed()], { signal }));
}

/** Asks which sort of puzzle to make. @param {() => void} onStart */
export function choosePuzzle(onStart) {
  const kinds = KINDS.map((name) => choice(t(`jump.new.${name}`), t(`jump.new.${name}.note`)));
  pressOne(kinds, (index) => kind.set(KINDS[index]), KINDS.indexOf(kind.get()));
  const levels = DIFFICULTIES.map((name) => /** @type {const} */ ([name, t(`jump.new.${name}`)]));
  const sizes = SIDES.map((cells) => /** @type {const} */ ([cells, `${cells}×${cells}`]));
  const start = button(t("jump.new.start"), begin, { kind: "primary" });
  start.autofocus = true;
  const dialog = openDialog(t("jump.new.title"), [
    h("div", { class: "halves" }, ...kinds),
    h(
      "div",
      { class: "halves" },
      labelled(t("jump.new.difficulty"), select(levels, difficulty)),
      labelled(t("jump.new.size"), select(sizes, side)),
    ),
    start,
  ]);
  function begin() {
    dialog.close();
    onStart();
  }
}
