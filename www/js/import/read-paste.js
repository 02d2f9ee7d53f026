import { readBoards, resemblesMoves } from "../../pkg/gridfall.js";

/** The released reader's result in the shape of the typed one, until the engine exports that. */
export function readPaste(bytes, { rules: _, ...options }) {
  if (resemblesMoves(options.prefer, new TextDecoder().decode(bytes)))
    return { kind: "moves", moves: [] };
  const { readings, refusal } = readBoards(bytes, options);
  if (refusal) return { kind: "failure", text: refusal.message };
  const boards = readings.map(({ puzzle, line, assumptions }) => ({
    puzzle: { ...puzzle, rules: puzzle.rules === "standard" ? (_ ?? puzzle.rules) : puzzle.rules },
    line,
    namesRules: puzzle.rules !== "standard",
    notices: [],
    guesses: assumptions.map(({ taken, others, doubtful }) => ({
      line,
      doubtful,
      taken: taken.option,
      others: others.map(({ option }) => option),
    })),
  }));
  return { kind: "boards", boards };
}
