/** The types that join the shell, the two games, and the features that bring boards in and out. */

/** @typedef {"samegame" | "jump"} GameName */
/** @typedef {"standard" | "codingame" | "tatham" | "tatham-s1" | "pairs" | "clear"} Rules */

/**
 * @typedef {object} SameGameBoard
 * @property {number} width
 * @property {number} height
 * @property {number[]} cells Row by row from the top: a colour from 0, or -1 for an empty cell.
 */

/**
 * @typedef {object} SameGamePuzzle
 * @property {"samegame"} game
 * @property {SameGameBoard} board The board before the first move.
 * @property {Rules} rules
 * @property {[number, number][]} moves The whole line, with any moves still ahead.
 * @property {number} [place] How many of the moves are played; all of them if left out.
 * @property {boolean} [challenge] The moves only set a score to beat, and are not shown.
 * @property {string[]} [palette] A `#rrggbb` for each colour, in place of the usual ones.
 */

/**
 * @typedef {object} JumpPuzzle
 * @property {"jump"} game
 * @property {{ rows: number, columns: number, cells: Uint8Array }} board Row by row; 0 is a hole.
 * @property {("U" | "D" | "L" | "R")[]} moves The whole line, with any moves still ahead.
 * @property {number} [place] How many of the moves are played; all of them if left out.
 * @property {boolean} [challenge] The moves only set a score to beat, and are not shown.
 */

/** @typedef {SameGamePuzzle | JumpPuzzle} Puzzle */
/** @typedef {"idle" | "solving" | "done" | "error"} State */

/**
 * One game's part of the page. `start`, `open` and `restore` stop any work on the old board.
 * @typedef {object} GameView
 * @property {HTMLElement} stage The score, the board and the controls for play.
 * @property {HTMLElement} solver What goes under Solve and Stop.
 * @property {HTMLElement} panel Further cards for the side column.
 * @property {() => void} start Shows the board of a first visit.
 * @property {(puzzle: Puzzle) => void} open Throws, with the game unchanged, if it is not valid.
 * @property {() => Puzzle} puzzle The game as it stands, to share or export.
 * @property {() => unknown} save Plain JSON for `restore`; null if the game is too large to keep.
 * @property {(saved: unknown) => void} restore Throws, with the game unchanged, if not valid.
 * @property {() => string} summary A few words that name the game in a list of recent ones.
 * @property {() => void} solve Reports "solving", then "done" or "error", through the host.
 * @property {() => void} stop Stops solving and keeps the best so far.
 * @property {() => void} hide The other game was chosen: pause whatever moves.
 * @property {(event: KeyboardEvent) => boolean} key Takes a shortcut; true if it was one.
 */

/**
 * What the shell does for a game.
 * @typedef {object} Host
 * @property {(state: State, message: string) => void} status Also enables Solve or Stop.
 * @property {() => void} changed Saves the game. Call it after every move.
 * @property {(message: string, change: () => void) => void} replace Runs `change`, which swaps
 *   the board for another, so that it can be undone; then saves and shows the message.
 * @property {() => boolean} canUndoReplace
 * @property {() => void} undoReplace For Undo when no move is left to take back.
 */

/**
 * What the shell does for a feature that brings boards in or out.
 * @typedef {object} App
 * @property {() => GameName} game The game on show.
 * @property {() => Puzzle} puzzle Its board and moves.
 * @property {(puzzle: Puzzle, message: string) => void} open Shows a puzzle in its game, so that
 *   it can be undone. Throws, with nothing changed, if it is not valid.
 * @property {(message: string) => void} notify Shows a message and keeps the solver's state.
 * @property {(message: string) => void} fail Shows an error.
 * @property {(listener: () => void) => void} onChange After a move, a new board or a change of game.
 * @property {{ share: HTMLElement, paste: HTMLElement, picture: HTMLElement }} slots
 */

export {};
