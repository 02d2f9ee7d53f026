/** The types that join the shell, the two games, and the features that bring boards in and out. */

/** @import { Puzzle as EnginePuzzle } from "../../pkg/gridfall.js" */
/** @import { Daily, GameRecord, Progress } from "../library/record.js" */

/** @typedef {"samegame" | "jump"} GameName */
/** @typedef {"play" | "analyse"} Place */
/** @typedef {"idle" | "solving" | "done" | "error"} State */

/**
 * A board with a line of moves. `palette` has a `#rrggbb` for each colour of a picture's board.
 * @typedef {EnginePuzzle & { palette?: string[] }} Puzzle
 */

/**
 * One of Analyse's views at a step. A link ends with it, as `/view` or `/view/step`.
 * @typedef {{ view: string, step?: number }} ViewStep
 */

/**
 * A board to put on the page.
 * @typedef {object} Opening
 * @property {Puzzle} puzzle
 * @property {"import" | "new" | "visit"} as An import is the user's work, and is saved at once. A
 *   new game and a visit are saved once played on; a visit never becomes the way back by itself.
 * @property {unknown} [data] What the view is to get, if not `Game.create(puzzle)`.
 * @property {boolean} [helped] By default, whether the puzzle shows moves.
 * @property {boolean} [resume] Opens the user's game on this board and rules, if there is one.
 * @property {boolean} [transient] Too large to store: it lasts until the page is left.
 * @property {Daily} [daily]
 * @property {Place} [place] By default Analyse for an import or with `at`, and otherwise Play.
 * @property {ViewStep} [at]
 * @property {string} [message] For the status line.
 */

/**
 * What there is to share of the game on show.
 * @typedef {object} Sharing
 * @property {Puzzle} puzzle The game as it stands, without any moves that are hidden.
 * @property {Puzzle} [own] The player's own moves, to set as a score to beat.
 * @property {Puzzle} [solution] The solver's whole game, or else the line on show.
 * @property {ViewStep} [at]
 */

/**
 * A kind of puzzle. All but `createView` work without a view.
 * @typedef {object} Game
 * @property {(puzzle: Puzzle) => unknown} create A new record's `data`. Throws if not valid.
 * @property {(data: unknown) => Progress & { puzzle: Puzzle, daily?: Daily }} upgrade Reads the
 *   `data` of an entry that the first release stored. Throws if it is damaged.
 * @property {(record: GameRecord) => { name: string, result?: string }} describe Names a game that
 *   is neither a daily nor named by the user, and words its `result`. Throws if it is damaged.
 * @property {(record: GameRecord) => Element} thumbnail The board, for My games. Throws likewise.
 * @property {() => Opening} first For someone with no game of this kind.
 * @property {(series: Daily["series"], date: string) => Promise<Pick<Opening, "puzzle" | "data">>} daily
 * @property {() => Node[]} help How to play, and the keys.
 * @property {(host: Host) => GameView} createView
 */

/**
 * One game's part of the page. The shell lays the elements out for the screen and the place.
 * @typedef {object} GameView
 * @property {HTMLElement} board Fills the room that is left.
 * @property {HTMLElement} figures The score and its like.
 * @property {HTMLElement} actions Undo and Hint. The shell adds New game and Solve.
 * @property {HTMLElement} bar Under the board: playback.
 * @property {HTMLElement} card Beside or under the board: an ending, or a lesson's words.
 * @property {HTMLElement} panel Only in Analyse.
 * @property {(record: GameRecord, at?: ViewStep) => void} show Drops any work on the game before.
 *   Throws, with nothing changed, if the record is damaged.
 * @property {(place: Place) => void} enter After `show`, and whenever the place changes.
 * @property {() => void} hide The other kind of game was chosen: stop whatever runs.
 * @property {() => Sharing} sharing
 * @property {() => HTMLCanvasElement} picture The position, with its route or next move drawn.
 * @property {() => void} newGame Asks which game to start.
 * @property {() => void} solve Reports "solving", then "done" or "error", through the host.
 * @property {() => void} stop Stops solving and keeps the best so far.
 * @property {(key: string, repeat: boolean) => boolean} key Takes a shortcut, named by `keyOf`;
 *   true if it was one.
 */

/**
 * What the shell does for a game's view.
 * @typedef {object} Host
 * @property {(state: State, message: string) => void} status Also enables Solve or Stop.
 * @property {(progress: Progress) => void} save After every change to the game on show.
 * @property {() => GameRecord} record The game on show, as last saved.
 * @property {(opening: Opening) => void} open Throws, with nothing changed, if it is not valid.
 * @property {(place: Place) => void} go
 * @property {(series: Daily["series"]) => void} openDaily Today's.
 * @property {() => HTMLElement[]} dailyButtons For an ending: share the result, and the calendar.
 * @property {(onLoad: () => void) => void} importPicture Asks for a new screenshot of the game on
 *   show, which keeps its rules.
 */

/**
 * What the shell does for Import and Share.
 * @typedef {object} App
 * @property {() => GameName} game The kind on show.
 * @property {() => GameView} view
 * @property {(opening: Opening) => void} open Throws, with nothing changed, if it is not valid.
 * @property {(link: string) => void} openLink Visits a link. Throws likewise.
 * @property {(message: string) => void} notify Shows a message and keeps the solver's state.
 * @property {(message: string) => void} fail Shows an error.
 */

/**
 * The ways in and out, which the shell's buttons open.
 * @typedef {object} Exchange
 * @property {() => void} showImport
 * @property {() => void} showShare
 * @property {Host["importPicture"]} importPicture
 */

export {};
