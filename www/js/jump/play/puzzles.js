/** New puzzles: the first, the daily one, and those that the player asks for. */

import { generateJump } from "../../../pkg/gridfall.js";
import { randomSeed } from "../../numbers.js";
import { callWorker } from "../../engine/call.js";
import { setting } from "../../library/settings.js";
import { today } from "../../ui/words.js";

/** @import { JumpRecipe } from "../../../pkg/gridfall.js" */
/** @import { Setup } from "../session.js" */

/** @typedef {{ recipe: JumpRecipe, seed: number, title: string }} Order */

export const SIDES = [5, 6, 7, 8, 10, 12, 15, 20, 30, 50];

/** The player's last choices. */
export const choices = {
  kind: setting("jump.kind", "longest", /** @type {const} */ (["longest", "cycle"])),
  difficulty: setting("jump.difficulty", "easy", /** @type {const} */ (["easy", "medium", "hard"])),
  side: setting("jump.side", 5, SIDES),
};

/** Small enough to make at once, without a worker. @returns {Setup} */
export function firstPuzzle() {
  const board = generateJump({ rows: 5, columns: 5, kind: "longest", difficulty: "easy" }, 1);
  return { board, title: "First puzzle" };
}

/** @returns {Order} */
export function chosenOrder() {
  const [kind, difficulty, side] = [
    choices.kind.get(),
    choices.difficulty.get(),
    choices.side.get(),
  ];
  const seed = randomSeed();
  const title = `${kind === "cycle" ? "Hidden loop" : "Longest game"}, ${difficulty}`;
  return { recipe: { rows: side, columns: side, kind, difficulty }, seed, title };
}

/** A longest game on odd days of the month, and a hidden loop on even ones. @returns {Order} */
export function dailyOrder() {
  const seed = Number(today().replaceAll("-", ""));
  /** @type {JumpRecipe} */
  const recipe =
    seed % 2
      ? { rows: 6, columns: 6, kind: "longest", difficulty: "medium" }
      : { rows: 7, columns: 7, kind: "cycle", difficulty: "hard" };
  return { recipe, seed, title: `Daily puzzle of ${today()}` };
}

/** @param {Order} order @param {AbortSignal} signal @returns {Promise<Setup>} */
export async function makePuzzle({ recipe, seed, title }, signal) {
  return { board: await callWorker("generateJump", [recipe, seed], { signal }), title };
}
