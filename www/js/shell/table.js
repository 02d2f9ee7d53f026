import { Shelf } from "../storage/shelf.js";

const MOST_UNDOS = 20;

/** @import { GameName, GameView, Host, State } from "../contract.js" */
/** @import { Entry } from "../storage/shelf.js" */

/** One game with what the shell keeps for it: its status, its saves, and the boards it replaced. */
export class Table {
  /** @type {State} */
  state = "idle";
  message = "";
  /** Whether a search runs, which an error from elsewhere does not end. */
  solving = false;

  /** Whether the last save failed. */
  unsaved = false;
  #started = false;
  /** The game's summary when it replaced another. @type {string | undefined} */
  #arrival;
  /** Each brings back a replaced game. @type {(() => void)[]} */
  #undos = [];
  #listeners;

  /**
   * @param {GameName} name
   * @param {(host: Host) => GameView} createView
   * @param {{ onStatus: () => void, onChange: () => void }} listeners
   */
  constructor(name, createView, listeners) {
    this.name = name;
    this.shelf = new Shelf(name);
    this.#listeners = listeners;
    this.view = createView({
      status: (state, message) => {
        this.solving = state === "solving";
        this.report(state, message);
      },
      changed: () => this.#save(),
      replace: (message, change) => this.replace(message, change),
      canUndoReplace: () => this.#undos.length > 0,
      undoReplace: () => this.undoReplace(),
    });
  }

  /** Whether the game still stands as it did on replacing another, so that going back is offered. */
  get justReplaced() {
    return this.#arrival !== undefined && this.#arrival === this.view.summary();
  }

  /** Brings back the saved game, or else starts one. It does nothing the second time. */
  resume() {
    if (this.#started) return;
    const resumed = this.shelf.resumable().some((entry) => {
      try {
        this.view.restore(entry.data);
        this.shelf.hold(entry);
        return true;
      } catch {
        return false;
      }
    });
    if (!resumed) {
      this.view.start();
      this.#store();
    }
    this.#started = true;
  }

  /** @param {State} state @param {string} message */
  report(state, message) {
    this.state = state;
    this.message = message;
    this.#listeners.onStatus();
  }

  /**
   * @param {string} message
   * @param {() => void} change
   * @param {Entry} [entry] Where it is saved.
   */
  replace(message, change, entry) {
    this.resume();
    const held = this.shelf.held;
    this.#undos.push(this.#snapshot());
    this.shelf.held = entry;
    try {
      change();
    } catch (error) {
      this.#undos.pop();
      this.shelf.held = held;
      throw error;
    }
    this.#undos = this.#undos.slice(-MOST_UNDOS);
    this.#save();
    this.#arrival = this.view.summary();
    this.report(this.state === "error" ? "idle" : this.state, message);
  }

  undoReplace() {
    const undo = this.#undos.pop();
    if (!undo) return;
    undo();
    this.#arrival = undefined;
    this.#save();
    this.report("idle", "Your previous game is back.");
  }

  #snapshot() {
    const { view, shelf } = this;
    const [saved, held] = [view.save(), shelf.held];
    const puzzle = saved === null ? view.puzzle() : null;
    return () => {
      shelf.held = held;
      if (puzzle) view.open(puzzle);
      else view.restore(saved);
    };
  }

  #store() {
    const data = this.view.save();
    this.unsaved = data !== null && !this.shelf.save(data, this.view.summary());
  }

  #save() {
    if (!this.#started) return;
    this.#store();

    this.#listeners.onStatus();
    this.#listeners.onChange();
  }
}
