/** @import { JumpDirection } from "../../pkg/gridfall.js" */

const MOST_LINES = 30;

/** A line's jumps. The engine refuses any other letter. @param {string} line */
export const movesOf = (line) => /** @type {JumpDirection[]} */ ([...line]);

/** The lines tried on a board, each a string of directions, and the place in the chosen one. */
export class Lines {
  /** @param {string[]} all The chosen line first, and then the latest. @param {number} place */
  constructor(all = [""], place = 0) {
    this.all = all;
    this.place = place;
  }

  get line() {
    return this.all[0] ?? "";
  }

  get played() {
    return this.line.slice(0, this.place);
  }

  /** Chooses a line that begins so. The others stay, but for those that it only continues. @param {string} start */
  choose(start) {
    const line = this.all.find((known) => known.startsWith(start)) ?? start;
    const others = this.all.filter((known) => !line.startsWith(known));
    this.all = [line, ...others].slice(0, MOST_LINES);
  }

  /** How many first jumps a line shares with the chosen one. @param {string} other */
  shared(other) {
    let count = 0;
    while (count < other.length && other[count] === this.line[count]) count++;
    return count;
  }
}
