/** Cells run row by row from the top: a colour from 0, or -1 for an empty cell. */
export interface SameGameBoard {
  width: number;
  height: number;
  cells: number[];
}

/** How a game is scored. */
export type SameGameRules = "standard" | "codingame" | "tatham" | "tatham-s1" | "pairs" | "clear";

/** A cell, and so a move: x from the left and y from the bottom. */
export type SameGameMove = [x: number, y: number];

/** A move by its group: the first tile, the colour, the number of tiles and what they score. */
export interface SameGameStep {
  cell: SameGameMove;
  colour: number;
  size: number;
  points: number;
}

/** A group, with all its tiles. */
export interface SameGameGroup {
  step: SameGameStep;
  cells: SameGameMove[];
}

/** What a move did: the tiles it removed, and those that fell or slid. */
export interface SameGameChange {
  removed: SameGameMove[];
  moved: { from: SameGameMove; to: SameGameMove }[];
}

/** A game after some moves. Once it is over, `score` is `points` plus the bonus or penalty. */
export interface SameGamePosition {
  board: SameGameBoard;
  rules: SameGameRules;
  moves: SameGameMove[];
  points: number;
  score: number;
  left: number;
  over: boolean;
}

/** A move of the chosen line, with the others played in its place and where their lines end. */
export interface SameGameEntry {
  step: SameGameStep;
  variations: { node: number; step: SameGameStep; score: number; over: boolean }[];
}

/** A finished game, and whether it is proved to be the best from the position asked about. */
export interface SameGameEnding {
  moves: SameGameMove[];
  score: number;
  left: number;
  proved: boolean;
}

/** A move, played after `place` others, that lowered the best known final score by `cost`. */
export interface SameGameMistake {
  place: number;
  cost: number;
  proved: boolean;
  played: SameGameStep;
  better: SameGameStep;
}

/** The best known final score after 0, 1, … moves of a game, and its costliest moves. */
export interface SameGameReview {
  best: number[];
  proved: boolean;
  mistakes: SameGameMistake[];
}

/** A way to search. */
export type SameGameAlgorithm = "auto" | "best-first" | "depth-first" | "beam" | "exact" | "playouts";

/** `memoryMb` is for all the `workers` together; this search is number `worker` of them, from 0. */
export interface SameGameSettings {
  algorithm?: SameGameAlgorithm;
  seed?: number;
  memoryMb?: number;
  workers?: number;
  worker?: number;
}

/** The best game that a search has found. No game scores more than `bound`. */
export interface SameGameReport extends SameGameEnding {
  bound: number;
  nodes: number;
}
