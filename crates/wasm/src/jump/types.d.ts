/** Row by row from the top: a jump from 1 to 9, or 0 for a hole. */
export interface JumpBoard {
  rows: number;
  columns: number;
  cells: Uint8Array;
}

/** From 0 at the top left. */
export type JumpCell = [row: number, column: number];

export type JumpDirection = "U" | "D" | "L" | "R";

export interface JumpSolution {
  /** The most jumps, or -1 if a cycle can be reached. */
  answer: number;
  /** The cells that the coin stands on, from the start. With a cycle, it ends on `cycle[0]`. */
  path: JumpCell[];
  /** The cells of a loop, once each. */
  cycle: JumpCell[] | null;
}

export interface JumpSummary {
  answer: number;
  /** The jumps from the start to `end`. */
  lead: number;
  /** The last cell of a longest game, or the first of the cycle. */
  end: JumpCell;
  /** The jumps round the cycle. */
  lap: number | null;
}

export interface JumpRecipe {
  rows: number;
  columns: number;
  kind: "longest" | "cycle";
  difficulty: "easy" | "medium" | "hard";
}

/** Cells that can all reach each other, with a shortest cycle through `cycle[0]`. */
export interface JumpComponent {
  cells: JumpCell[];
  reachable: boolean;
  cycle: JumpCell[];
}

export interface JumpOption {
  direction: JumpDirection;
  /** Where the jump comes down, hole or not; null off the board. */
  target: JumpCell | null;
  /** Whether the game goes on. */
  lands: boolean;
}

export interface JumpGame {
  /** The cells that the coin has stood on, from the start. */
  path: JumpCell[];
  /** Whether the coin has fallen. */
  over: boolean;
  /** The first loop closed: `path[start]` and `path[end]` are the same cell. */
  lap: { start: number; end: number } | null;
}

export interface JumpAdvice {
  /** The longest that the game can still become, or -1 if a cycle can be reached. */
  outlook: number;
  /** The jumps made before the first that lowered the outlook. */
  slip: number | null;
  /** The best jumps from here: to the end, or until a loop closes. */
  line: JumpDirection[];
}

export type JumpMistake =
  | "seen-is-cycle"
  | "never-again"
  | "breadth-first"
  | "cycle-out-of-reach"
  | "start-cycle-only"
  | "last-jump";

/** significand × 10^exponent; exact while the exponent is 0. */
export interface JumpCount {
  significand: number;
  exponent: number;
}

export interface JumpStep {
  kind: "enter" | "fall" | "reuse" | "cycle" | "finish";
  /** The cell entered, landed on or finished; null for a fall. */
  cell: JumpCell | null;
  /** Null for the first step and for a finish. */
  jump: [from: JumpCell, direction: JumpDirection] | null;
  /** The value reused or remembered. */
  value: number | null;
  /** The steps that the same search takes to get this far if it remembers nothing. */
  withoutMemo: JumpCount;
}

export interface JumpSnapshot {
  /** The current path, from the start. */
  path: JumpCell[];
  /** The value of each finished cell, row by row; 0 for the others. */
  values: number[];
}
