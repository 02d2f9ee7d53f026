import { JumpAnalysis } from "../../pkg/gridfall.js";
import { clamp } from "../numbers.js";
import { Lines, movesOf } from "./lines.js";
import { START } from "./words.js";

/** @import { JumpBoard, JumpCell, JumpDirection, JumpGame } from "../../pkg/gridfall.js" */

export const MODES = /** @type {const} */ (["play", "values", "loops", "search", "edit"]);

/** @typedef {(typeof MODES)[number]} ModeName */

/**
 * @typedef {object} Setup All that there is to keep of a game.
 * @property {JumpBoard} board
 * @property {string[]} [lines] The chosen one first.
 * @property {number} [place]
 * @property {boolean} [shown] Whether the jumps ahead are on show.
 * @property {string} [rival] Someone's game to beat.
 * @property {string} [title]
 * @property {ModeName} [mode]
 */

/**
 * @typedef {"board" | "edit" | "jump" | "seek" | "solve" | "mode"} Change
 *   "board" is a new board, and "edit" a change to this one.
 */

/** The board, the games tried on it and the way it is being looked at. The engine has the rules. */
export class Session {
  lines = new Lines();
  /** The whole of the chosen line, played out. @type {JumpGame} */
  game = { path: [START], over: false, lap: null };
  shown = false;
  /** Whether the player has asked for the board's answer. */
  answered = false;
  rival = "";
  title = "";
  /** @type {ModeName} */
  mode = "play";
  /** @type {JumpBoard} */
  board = { rows: 1, columns: 1, cells: Uint8Array.of(1) };
  analysis = new JumpAnalysis(this.board);
  /** @type {((change: Change) => void)[]} */
  #listeners = [];
  #solvedFrom = 0;

  /** @param {(change: Change) => void} listener */
  subscribe(listener) {
    this.#listeners.push(listener);
  }

  /** Throws, with nothing changed, if the board or a game is not valid. @param {Setup} setup @param {Change} [change] */
  load(setup, change = "board") {
    const { board, lines = [""], shown = false, rival = "", title = "", mode = "play" } = setup;
    const analysis = new JumpAnalysis(board);
    try {
      for (const line of [...lines, rival]) analysis.play(movesOf(line));
    } catch (error) {
      analysis.free();
      throw error;
    }
    this.analysis.free();
    Object.assign(this, { board, analysis, shown, rival, title, mode, answered: false });
    this.#solvedFrom = 0;
    this.lines = new Lines(lines);
    this.#choose(this.lines.line, setup.place ?? this.lines.line.length);
    this.#tell(change);
  }

  /** @returns {Required<Setup>} */
  get setup() {
    const { board, lines, shown, rival, title, mode } = this;
    return { board, lines: lines.all, place: lines.place, shown, rival, title, mode };
  }

  get place() {
    return this.lines.place;
  }

  /** Where the coin stands; undefined once it has fallen. */
  get coin() {
    return this.game.path[this.place];
  }

  /** The loop that the jumps so far have closed. */
  get closedLap() {
    const { lap } = this.game;
    return lap && lap.end <= this.place ? lap : null;
  }

  /** The jumps on offer: none when the game has ended, by a fall or a loop. */
  get options() {
    return this.coin && !this.closedLap ? this.analysis.jumpsFrom(this.coin) : [];
  }

  advice() {
    return this.analysis.advise(movesOf(this.lines.played));
  }

  /** @param {JumpCell} cell */
  indexOf([row, column]) {
    return row * this.board.columns + column;
  }

  /** @param {JumpDirection} direction */
  jump(direction) {
    if (this.options.length === 0) return;
    this.shown &&= this.lines.line[this.place] === direction;
    this.#choose(this.lines.played + direction, this.place + 1);
    this.#tell("jump");
  }

  /** @param {number} place */
  seek(place) {
    this.#moveTo(place);
    this.#tell("seek");
  }

  /** Goes to a place in any line. @param {string} line @param {number} place */
  visit(line, place) {
    this.shown = false;
    this.#choose(line, place);
    this.#tell("seek");
  }

  /** Shows the best way on from the first `from` jumps. @param {number} from */
  solve(from) {
    const played = this.lines.line.slice(0, from);
    const line = played + this.analysis.advise(movesOf(played)).line.join("");
    Object.assign(this, { shown: true, answered: true, mode: "play" });
    this.#solvedFrom = from;
    this.#choose(line, from);
    // A loop is shown closed, with the coin going round.
    if (this.game.lap) this.#moveTo(this.game.lap.end);
    this.#tell("solve");
  }

  /** Goes back to where the solution took over. */
  hideSolution() {
    this.visit(this.lines.line, Math.min(this.place, this.#solvedFrom));
  }

  /** @param {ModeName} mode */
  setMode(mode) {
    this.mode = mode;
    this.#tell("mode");
  }

  /** @param {string} start @param {number} place */
  #choose(start, place) {
    this.lines.choose(start);
    this.game = this.analysis.play(movesOf(this.lines.line));
    this.#moveTo(place);
  }

  /** @param {number} place */
  #moveTo(place) {
    this.lines.place = clamp(place, 0, this.lines.line.length);
  }

  /** @param {Change} change */
  #tell(change) {
    for (const listener of this.#listeners) listener(change);
  }
}
