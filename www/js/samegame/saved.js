/** A record's `data`: the history, and the page's notes beside it. */

import { SameGameHistory } from "../../pkg/gridfall.js";
import { field } from "../library/store.js";
import { isPalette } from "./colours.js";

/** @import { SameGameBoard, SameGameMove, SameGamePuzzle } from "../../pkg/gridfall.js" */

/**
 * @typedef {object} Notes
 * @property {SameGameMove[]} own The latest line that the player made by hand.
 * @property {SameGameMove[]} [solution] The solver's best game.
 * @property {SameGameMove[]} [rival] A game whose score is to be beaten.
 * @property {string[]} [palette]
 * @property {SameGameBoard} [source] The board as it came, if these rules moved its tiles.
 * @property {boolean} [lesson]
 */

/**
 * Throws if the board or a move is not valid.
 * @param {SameGamePuzzle & { palette?: string[] }} puzzle
 * @param {Partial<Notes>} [notes]
 * @param {SameGameMove[]} [known] A finished game for hints to draw on.
 */
export function newSaved({ board, rules, moves, place, challenge, palette }, notes, known = []) {
  const history = new SameGameHistory(board, rules);
  try {
    const source =
      String(history.position().board.cells) === String(board.cells) ? undefined : board;
    const rival = challenge && moves.length ? moves : undefined;
    history.learn(rival ?? known);
    if (!rival) history.follow(moves, place ?? moves.length);
    return { history: history.save(), rival, palette, source, ...notes };
  } finally {
    history.free();
  }
}

/** Throws if it is damaged. The caller frees the history. @param {unknown} saved */
export function readSaved(saved) {
  const history = SameGameHistory.restore(field(saved, "history"));
  /** @param {string} name */
  function line(name) {
    const moves = field(saved, name);
    return Array.isArray(moves) ? history.replay(moves).moves : undefined;
  }
  try {
    const [palette, source] = [field(saved, "palette"), field(saved, "source")];
    /** @type {Notes} */
    const notes = {
      own: line("own") ?? [],
      solution: line("solution"),
      rival: line("rival"),
      palette: isPalette(palette) ? palette : undefined,
      source: Array.isArray(field(source, "cells"))
        ? /** @type {SameGameBoard} */ (source)
        : undefined,
      lesson: field(saved, "lesson") === true || undefined,
    };
    return { history, notes };
  } catch (error) {
    history.free();
    throw error;
  }
}

/** What a saved game holds, with no history to free. @param {unknown} saved */
export function peek(saved) {
  const { history, notes } = readSaved(saved);
  const line = history.entries().map(({ step }) => step.cell);
  const contents = { start: history.replay([]), position: history.position(), line, notes };
  history.free();
  return contents;
}

/** @param {SameGameBoard} board */
export const colourCount = ({ cells }) => new Set(cells.filter((colour) => colour >= 0)).size;
