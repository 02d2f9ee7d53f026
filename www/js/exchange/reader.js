import { readBoards, readMoves, resemblesMoves } from "../../pkg/gridfall.js";
import { messageOf } from "../errors.js";
import { callWorker } from "../engine/call.js";

/** @import { ReadOptions, ReadResult } from "../../pkg/gridfall.js" */
/** @import { Puzzle } from "../contract.js" */

/** Input of more bytes than this is read in a worker, and kept out of the paste box. */
export const LARGE_INPUT = 100_000;

/** A list of pairs is also a board two cells wide, but hardly one of this many legal moves. */
const TELLING_MOVES = 10;

/**
 * What some input turned out to be. `moves` is the game on show with the input as its moves, if
 * they are legal there.
 * @typedef {ReadResult & { moves?: Puzzle, couldBeBoard?: boolean }} Outcome
 */

/** @param {unknown} error @returns {Outcome} */
const refused = (error) => ({
  readings: [],
  refusal: { message: messageOf(error), place: null, others: [] },
});

/**
 * Plays some text as moves: from the start, or else from where the game stands.
 * @param {Puzzle} puzzle
 * @param {string} text
 * @returns {Outcome}
 */
function asMoves(puzzle, text) {
  let firstError;
  for (const kept of new Set([0, puzzle.place ?? puzzle.moves.length])) {
    try {
      const played = readMoves(puzzle, kept, text);
      if (played.moves.length === kept) break;
      return {
        readings: [],
        refusal: null,
        moves: /** @type {Puzzle} */ ({ ...puzzle, ...played }),
      };
    } catch (error) {
      firstError ??= error;
    }
  }
  return refused(firstError ?? "there are no moves");
}

/**
 * Reads boards, or moves for the game on show. Small input is read at once.
 * @param {string | Uint8Array} input
 * @param {ReadOptions} chosen The readings that the user has picked.
 * @param {Puzzle} puzzle The game on show.
 * @param {AbortSignal} signal
 * @returns {Outcome | Promise<Outcome>}
 */
export function readInput(input, chosen, puzzle, signal) {
  const options = { ...chosen, prefer: puzzle.game };
  const bytes = typeof input === "string" ? new TextEncoder().encode(input) : input;
  if (bytes.length > LARGE_INPUT) {
    return callWorker("readBoards", [bytes, options], { signal }).catch(refused);
  }
  if (typeof input !== "string") return readBoards(bytes, options);

  const played = asMoves(puzzle, input);
  if (!chosen.game && resemblesMoves(puzzle.game, input)) return played;
  const read = readBoards(bytes, options);
  if (read.refusal && played.moves) return played;
  if (read.readings.some((reading) => reading.puzzle.moves.length > 0)) return read;
  const isSurelyGame = !chosen.game && (played.moves?.moves.length ?? 0) >= TELLING_MOVES;
  return isSurelyGame ? { ...played, couldBeBoard: true } : { ...read, moves: played.moves };
}
