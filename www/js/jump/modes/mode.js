/** What the view and its modes know of each other, and the parts that several modes use. */

import { clamp } from "../../numbers.js";
import { h } from "../../ui/dom.js";
import { DIRECTIONS } from "../words.js";

/** @import { JumpBoard, JumpCell, JumpDirection } from "../../../pkg/gridfall.js" */

/**
 * @typedef {object} Context
 * @property {import("../session.js").Session} session
 * @property {import("../board/board.js").Board} board
 * @property {import("../../contract.js").Host} host
 * @property {() => void} refresh Shows the mode again, after a change that is its own.
 */

/**
 * @typedef {object} Frame
 * @property {import("../board/scene.js").Scene} scene
 * @property {string} message
 * @property {number} [speed] Of the coin.
 */

/**
 * One way of looking at the board.
 * @typedef {object} Mode
 * @property {string} label
 * @property {HTMLElement} bar Figures and buttons above the board.
 * @property {HTMLElement} foot Controls below it.
 * @property {HTMLElement} card For the side column.
 * @property {() => Frame} render Brings its elements up to date, and says what else to show.
 * @property {(direction: JumpDirection) => void} arrow An arrow key.
 * @property {(key: string) => boolean} [key] Any other key, in lower case; true if it was used.
 * @property {(cell: JumpCell) => void} [tap]
 * @property {(cell: JumpCell | undefined) => void} [point]
 * @property {() => void} [pause]
 */

/** Computes something of the board when it is first wanted, and again for the next board. @template T @param {Context["session"]} session @param {() => T} compute @param {(old: T) => void} [release] */
export function perBoard(session, compute, release) {
  /** @type {{ board: JumpBoard, value: T } | undefined} */
  let kept;
  return () => {
    if (kept?.board !== session.board) {
      if (kept) release?.(kept.value);
      kept = { board: session.board, value: compute() };
    }
    return kept.value;
  };
}

/** The nearest cell of the board. @param {JumpBoard} board @param {JumpCell} cell @returns {JumpCell} */
export function within({ rows, columns }, [row, column]) {
  return [clamp(row, 0, rows - 1), clamp(column, 0, columns - 1)];
}

/** A cursor's next cell. @param {JumpBoard} board @param {JumpCell} cell @param {JumpDirection} direction */
export function beside(board, [row, column], direction) {
  const [down, across] = DIRECTIONS[direction].step;
  return within(board, [row + down, column + across]);
}

/** @param {[sample: string, meaning: string][]} entries Each sample is a class of jump.css. */
export function legend(entries) {
  const items = entries.map(([sample, meaning]) =>
    h("li", {}, h("i", { class: `sample ${sample}` }), meaning),
  );
  return h("ul", { class: "jump-legend" }, ...items);
}

/** @param {{ element: HTMLElement }[]} stats @param {HTMLElement[]} [controls] */
export function bar(stats, controls = []) {
  const row = controls.length > 0 && h("div", { class: "row" }, ...controls);
  return h("div", { class: "scorebar" }, ...stats.map(({ element }) => element), row);
}
