import { callWorker } from "../engine/call.js";
import { h } from "../ui/dom.js";
import { longestText, loopText } from "./play/commentary.js";
import { LARGEST_SIDE } from "./saved.js";
import { cellName } from "./words.js";

/** A board too large to draw, which is solved in a worker and answered in words. */
export class Oversize {
  /** @type {number | undefined} */
  answer;
  #words = h("p", {}, "Press Solve for its answer.");

  /** @param {import("../contract.js").JumpPuzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.name = `${puzzle.board.rows} rows and ${puzzle.board.columns} columns`;
    const limit = `The page draws, links and saves boards up to ${LARGEST_SIDE}×${LARGEST_SIDE}.`;
    this.content = [
      h("h2", {}, `A board of ${this.name}`),
      this.#words,
      h("p", { class: "note" }, limit),
    ];
  }

  /** @param {AbortSignal} signal @returns {Promise<string>} The answer as a sentence. */
  async solve(signal) {
    const { answer, lead, end, lap } = await callWorker("summariseJump", [this.puzzle.board], {
      signal,
    });
    const sentence = lap === null ? longestText(answer) : loopText(lead, lap);
    const where = lap === null ? "Its last jump is from" : "The loop begins at";
    this.#words.textContent = `${sentence} ${where} ${cellName(end)}.`;
    this.answer = answer;
    return sentence;
  }
}
