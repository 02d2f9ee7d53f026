import { JumpAnalysis } from "../../pkg/gridfall.js";
import { clamp } from "../numbers.js";
import { ENDLESS, movesOf } from "./cells.js";

/** @import { JumpDirection } from "../../pkg/gridfall.js" */
/** @import { Result, Targets } from "../library/record.js" */
/** @import { Setup } from "./saved.js" */

/** One board, the player's games on it and the line on show. The engine has the rules. */
export class Session {
  #ownPlace;

  /** Throws if the board or a game is not valid. @param {Setup} setup */
  constructor({ board, lines = [], place = 0, shown, rival = "", answered = false, lesson }) {
    this.board = board;
    this.analysis = new JumpAnalysis(board);
    for (const line of [...lines, rival]) this.analysis.play(movesOf(line));
    this.answer = this.analysis.answer();
    this.lines = lines.length ? lines : [""];
    this.#ownPlace = clamp(place, 0, this.lines[0].length);
    this.shown = shown;
    this.rival = rival;
    this.answered = answered;
    this.lesson = lesson;
    /** The whole of `line`, played out. */
    this.game = this.analysis.play(movesOf(this.line));
    this.seek(this.place);
  }

  /** @returns {Setup} */
  get setup() {
    const { board, lines, shown, rival, answered, lesson } = this;
    return { board, lines, place: this.#ownPlace, shown, rival, answered, lesson };
  }

  /** With any jumps still ahead. */
  get line() {
    return this.shown?.line ?? this.lines[0];
  }

  get place() {
    return this.shown?.place ?? this.#ownPlace;
  }

  get played() {
    return this.line.slice(0, this.place);
  }

  /** The player's jumps, whatever is on show. */
  get own() {
    return this.lines[0].slice(0, this.#ownPlace);
  }

  /** Where the coin stands; undefined once it has fallen. */
  get coin() {
    return this.game.path.at(this.place);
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

  /** The jumps of a longest game, or the fewest that close a loop. */
  get par() {
    return this.analysis.advise([]).line.length;
  }

  /** @returns {Targets} */
  get targets() {
    const { par } = this;
    return { medals: [Math.ceil(par / 3), Math.ceil((2 * par) / 3), par], solver: par };
  }

  /** The player's own. Where there is a loop, only closing it scores par. @returns {Result} */
  get result() {
    const { over, lap } = this.analysis.play(movesOf(this.own));
    const moves = this.own.length;
    const lasted = this.answer === ENDLESS ? Math.min(moves, this.par - 1) : moves;
    return { score: lap ? this.par : lasted, moves, over: over || lap !== null };
  }

  advice() {
    return this.analysis.advise(movesOf(this.played));
  }

  /** A jump of the player's own, which takes over from any line on show. @param {JumpDirection} direction */
  jump(direction) {
    this.choose(this.played + direction);
  }

  /** Goes to the end of these jumps. The other lines stay, but for those that it continues. @param {string} start */
  choose(start) {
    const line = this.lines.find((known) => known.startsWith(start)) ?? start;
    this.lines = [line, ...this.lines.filter((known) => !line.startsWith(known))];
    this.#ownPlace = start.length;
    this.show(undefined);
  }

  /** @param {number} place */
  seek(place) {
    const within = clamp(place, 0, this.line.length);
    if (this.shown) this.shown = { ...this.shown, place: within };
    else this.#ownPlace = within;
  }

  /** Shows the best way on from these jumps. @param {string} start */
  solve(start) {
    const line = start + this.analysis.advise(movesOf(start)).line.join("");
    this.answered = true;
    this.show({ line, place: start.length, solved: true });
    // A loop is shown closed, with the coin going round.
    if (this.game.lap) this.seek(this.game.lap.end);
  }

  /** @param {Setup["shown"]} shown Undefined goes back to the player's own game. */
  show(shown) {
    this.shown = shown;
    this.game = this.analysis.play(movesOf(this.line));
  }
}

/** Reads something from a game that is not on show. @template T @param {Setup} setup @param {(session: Session) => T} read */
export function withSession(setup, read) {
  const session = new Session(setup);
  try {
    return read(session);
  } finally {
    session.analysis.free();
  }
}
