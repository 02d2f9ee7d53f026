/** A board of either game, with a line of moves. */
export type Puzzle = (
  | { game: "samegame"; board: SameGameBoard; rules: SameGameRules; moves: SameGameMove[] }
  | { game: "jump"; board: JumpBoard; moves: JumpDirection[] }
) & {
  /** How many of the moves are played; all of them if left out. */
  place?: number;
  /** The moves only set a score to beat, and are not shown. */
  challenge?: boolean;
};

/** How to read a text that can be read in more than one way. What is left out is worked out. */
export interface ReadOptions {
  game?: "samegame" | "jump";
  /** The game to assume for a board that would suit either. */
  prefer?: "samegame" | "jump";
  zero?: "colour" | "empty";
  order?: "rows" | "rows-up" | "columns" | "columns-down";
  header?: "yes" | "no";
}

/** One way to read a text: the option that chooses it, and words that can follow "read". */
export interface ReadChoice {
  option: ReadOptions;
  phrase: string;
}

/** A question that a text left open. It is `doubtful` if the text speaks for another answer. */
export interface Assumption {
  taken: ReadChoice;
  others: ReadChoice[];
  doubtful: boolean;
}

/** One board of a text, and how it was read. */
export interface Reading {
  puzzle: Puzzle;
  format: "text" | "tatham-id" | "tatham-save" | "bgf" | "link";
  /** The line that it starts on, from 1. */
  line: number;
  assumptions: Assumption[];
  notices: string[];
}

/** Why a text was refused. The message names the line and the column, counted from 1. */
export interface Refusal {
  message: string;
  place: { line: number; column: number } | null;
  others: ReadChoice[];
}

/** The boards of a text, or else why there are none. */
export interface ReadResult {
  readings: Reading[];
  refusal: Refusal | null;
}

/** A form to export a puzzle in. `tatham` is for SameGame alone. */
export type ExportForm = "text" | "json" | "emoji" | "tatham" | "moves";
