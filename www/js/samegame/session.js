import { SameGameHistory } from "../../pkg/gridfall.js";
import { field } from "../library/store.js";
import { isPalette } from "./colours.js";

/** @import { SameGameChange, SameGameMove, SameGameStep } from "../../pkg/gridfall.js" */

/**
 * What the page keeps about a game, beside its moves.
 * @typedef {object} Notes
 * @property {string[]} [palette]
 * @property {string} [daily] The date, if this is a daily board.
 * @property {SameGameMove[]} [rival] A game whose score is to be beaten.
 * @property {boolean} [helped] Whether moves other than the player's own have been shown.
 */

/**
 * @typedef {object} Update
 * @property {"board" | "move" | "undo" | "jump" | "notes"} kind All but "notes" change the position.
 * @property {SameGameChange} [change] What the move, made or taken back, does to the tiles.
 * @property {SameGameStep} [step] The move made.
 * @property {boolean} [own] Whether the player picked the move on the board.
 * @property {boolean} [departs] Whether it is not the move that lay ahead.
 * @property {boolean} [dealt] Whether the board was just generated.
 */

/** @param {SameGameMove[]} moves @param {SameGameMove[]} opening */
export const beginsWith = (moves, opening) =>
  opening.every(([x, y], index) => moves[index]?.[0] === x && moves[index][1] === y);

/** The game on the board. It changes at once, and every part of the view follows its updates. */
export class Session {
  history = new SameGameHistory({ width: 1, height: 1, cells: [-1] }, "standard");
  position = this.history.position();
  /** The position before the first move. */
  start = this.position;
  entries = this.history.entries();
  /** @type {Notes} */
  notes = {};
  /** The rival's score. @type {number | undefined} */
  target;
  #board = new AbortController();
  /** @type {((update: Update) => void)[]} */
  #listeners = [];

  /** Aborts when this board gives way to another: work on it must then be dropped. */
  get signal() {
    return this.#board.signal;
  }

  get place() {
    return this.position.moves.length;
  }

  /** The moves of the chosen line, to its end. */
  get line() {
    return this.entries.map(({ step }) => step.cell);
  }

  /** The move that lies ahead. @returns {SameGameStep | undefined} */
  get next() {
    return this.entries[this.place]?.step;
  }

  /** @param {(update: Update) => void} listener */
  subscribe(listener) {
    this.#listeners.push(listener);
  }

  /**
   * Takes a history in place of the present one. Throws, with nothing changed, at an illegal move.
   * @param {SameGameHistory} history
   * @param {Notes} notes
   * @param {{ line?: SameGameMove[], place?: number, dealt?: boolean }} [options]
   */
  load(history, notes, { line, place, dealt } = {}) {
    try {
      if (line) history.follow(line, place ?? line.length);
      if (notes.rival) history.learn(notes.rival);
    } catch (error) {
      history.free();
      throw error;
    }
    this.#board.abort();
    this.#board = new AbortController();
    this.history.free();
    this.history = history;
    this.start = history.replay([]);
    this.#setNotes(notes);
    this.#publish({ kind: "board", dealt });
  }

  save() {
    return { history: this.history.save(), ...this.notes };
  }

  /** @param {unknown} saved */
  restore(saved) {
    const [palette, daily, rival] = ["palette", "daily", "rival"].map((name) => field(saved, name));
    this.load(SameGameHistory.restore(field(saved, "history")), {
      palette: isPalette(palette) ? palette : undefined,
      daily: typeof daily === "string" ? daily : undefined,
      rival: Array.isArray(rival) ? rival : undefined,
      helped: field(saved, "helped") === true,
    });
  }

  /** Plays the group on a cell, if there is one. @param {SameGameMove} cell */
  play(cell, own = true) {
    const step = this.history.groupAt(...cell)?.step;
    if (!step) return;
    const departs = String(step.cell) !== String(this.next?.cell);
    this.#publish({ kind: "move", change: this.history.play(...cell), step, own, departs });
  }

  /** Goes to a place on the chosen line. @param {number} place */
  seek(place) {
    if (place === this.place || place < 0 || place > this.entries.length) return;
    if (place === this.place + 1 && this.next) return this.play(this.next.cell, false);
    if (place === this.place - 1) {
      return this.#publish({ kind: "undo", change: this.history.undo() ?? undefined });
    }
    this.history.seek(place);
    this.#publish({ kind: "jump" });
  }

  /** Switches to a variation. @param {number} node */
  choose(node) {
    this.history.choose(node);
    this.#publish({ kind: "jump" });
  }

  /**
   * Chooses a line, and goes to a place on it.
   * @param {SameGameMove[]} moves
   * @param {number} place
   */
  follow(moves, place) {
    this.history.follow(moves, place);
    this.#publish({ kind: "jump" });
  }

  /**
   * Adds a solver's line to the move list without moving. It becomes the line ahead if it passes
   * through the present position, and a variation if not.
   * @param {SameGameMove[]} moves
   */
  addLine(moves) {
    this.history.follow(moves, this.place);
    if (!beginsWith(moves, this.position.moves)) this.history.follow(this.line, this.place);
    this.note({ helped: true });
  }

  /** @param {Notes} notes Those to change. */
  note(notes) {
    this.#setNotes({ ...this.notes, ...notes });
    this.#publish({ kind: "notes" });
  }

  /** @param {Notes} notes */
  #setNotes(notes) {
    this.notes = notes;
    this.target = notes.rival && this.history.replay(notes.rival).score;
  }

  /** @param {Update} update */
  #publish(update) {
    this.position = this.history.position();
    this.entries = this.history.entries();
    for (const listener of this.#listeners) listener(update);
  }
}
