/** A small board for each usual mistake. The engine works out the right and the tempting answer. */

/** @import { JumpMistake, JumpStep } from "../../../pkg/gridfall.js" */

/**
 * @typedef {object} Lesson
 * @property {string} title
 * @property {JumpMistake} [mistake]
 * @property {string} [symptom] Completes "Your program prints 4 if it…".
 * @property {string} why
 * @property {string[]} rows A digit for each cell; 0 is a hole.
 * @property {"solution" | "loops" | JumpStep["kind"] | "end"} show The solution, the loops, or a step of the search.
 */

/** @type {Lesson[]} */
export const LESSONS = [
  {
    title: "Seen before is not a loop",
    mistake: "seen-is-cycle",
    symptom: "takes any cell seen before for a loop",
    why: "Two ways lead to the same cell, but it has no way back. Only a cell that is still on the current path proves a loop; a finished one does not.",
    rows: ["103", "201", "302"],
    show: "reuse",
  },
  {
    title: "The second way in can be longer",
    mistake: "never-again",
    symptom: "never enters a cell a second time",
    why: "The search first finds this cell by a short way. Skipping it when the longer way arrives throws away the jumps that follow it: reuse its value instead.",
    rows: ["221", "002", "130"],
    show: "reuse",
  },
  {
    title: "Breadth-first finds the shortest",
    mistake: "breadth-first",
    symptom: "takes the depth of a breadth-first search",
    why: "Breadth-first search reaches each cell by its shortest way, so it takes the short cut straight down. The longest game goes the long way round.",
    rows: ["2210", "0000", "3101"],
    show: "solution",
  },
  {
    title: "A loop out of reach",
    mistake: "cycle-out-of-reach",
    symptom: "counts a loop that the coin cannot reach",
    why: "This board has a loop, but no jumps lead to it from the start. Search from the top left alone, not from every cell.",
    rows: ["1012", "3002", "0021"],
    show: "loops",
  },
  {
    title: "A loop need not pass the start",
    mistake: "start-cycle-only",
    symptom: "sees only loops through the start",
    why: "The coin never comes back to the start, and still it jumps for ever. Check each landing against the whole path.",
    rows: ["3002", "0132", "0201"],
    show: "loops",
  },
  {
    title: "The fall counts",
    mistake: "last-jump",
    symptom: "does not count the last jump",
    why: "The jump into a hole or off the board is a jump too, so every cell is worth at least 1.",
    rows: ["100", "201", "003"],
    show: "solution",
  },
  {
    title: "Right, but too slow",
    why: "Without a memo, the search works a cell out again for every way that leads to it. The ways multiply at each fork, so the steps grow exponentially.",
    rows: [
      "46515313",
      "74027622",
      "35151363",
      "86204255",
      "33522042",
      "26854142",
      "73631565",
      "67426326",
    ],
    show: "end",
  },
];

/** @param {Lesson} lesson */
export function boardOf({ rows }) {
  const cells = Uint8Array.from(rows.join(""), Number);
  return { rows: rows.length, columns: cells.length / rows.length, cells };
}
