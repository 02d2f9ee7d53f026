/** The sentences that describe a board that comes in. */

import { RULES } from "../samegame/words.js";
import { plural, sentence } from "../ui/words.js";

/** @import { Puzzle, Reading } from "../../pkg/gridfall.js" */

/** Such as "SameGame, 15×15". @param {Puzzle} puzzle */
export function puzzleName(puzzle) {
  if (puzzle.game === "samegame") return `SameGame, ${puzzle.board.width}×${puzzle.board.height}`;
  return `Jump, ${plural(puzzle.board.rows, "row")} of ${puzzle.board.columns}`;
}

/** Such as "5 colours, 12 moves". @param {Puzzle} puzzle */
export function puzzleDetails(puzzle) {
  const details = [];
  if (puzzle.game === "samegame") {
    details.push(plural(new Set(puzzle.board.cells.filter((cell) => cell >= 0)).size, "colour"));
    if (puzzle.rules !== "standard") details.push(`${RULES[puzzle.rules].name} rules`);
  } else {
    details.push(plural(puzzle.board.cells.filter((cell) => cell === 0).length, "hole"));
  }
  if (puzzle.challenge) details.push("a score to beat");
  else if (puzzle.moves.length) details.push(plural(puzzle.moves.length, "move"));
  return details.join(", ");
}

/** What must not go unsaid about a reading. @param {Reading} reading */
export function remarksOn({ assumptions, notices }) {
  const doubts = assumptions.filter(({ doubtful }) => doubtful);
  return [...doubts.map(({ taken }) => `read ${taken.phrase}`), ...notices].map(sentence);
}
