import { deviceStore, field, tabStore } from "./store.js";

const MOST_GAMES = 12;

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} revision Changes with every save, so a tab can tell that another has written.
 * @property {number} savedAt
 * @property {string} summary
 * @property {unknown} data
 */

const unique = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @param {unknown} value @returns {value is Entry} */
function isEntry(value) {
  const texts = ["id", "revision", "summary"].map((name) => field(value, name));
  return (
    texts.every((text) => typeof text === "string") && Number.isFinite(field(value, "savedAt"))
  );
}

/**
 * The recent games of one kind. Every board has its own entry, and when two tabs play on from one
 * entry the second starts a copy, so neither a new game nor another tab overwrites anything.
 */
export class Shelf {
  #prefix;
  /** The entry that this tab last read or wrote. @type {Entry | undefined} */
  held;

  /** @param {import("../contract.js").GameName} game */
  constructor(game) {
    this.#prefix = `game.${game}.`;
  }

  /** Every entry, the newest first. */
  entries() {
    const entries = deviceStore.keys(this.#prefix).map(deviceStore.read).filter(isEntry);
    return entries.sort((a, b) => b.savedAt - a.savedAt);
  }

  /** What to try on opening the page, in order: this tab's own game, then the latest of any tab. */
  resumable() {
    return [tabStore.read(this.#prefix), ...this.entries()].filter(isEntry);
  }

  /** @param {unknown} data @param {string} summary @returns {boolean} Whether it was stored. */
  save(data, summary) {
    const id = this.#ownId() ?? unique();
    const entry = { id, revision: unique(), savedAt: Date.now(), summary, data };
    tabStore.write(this.#prefix, entry);
    if (!deviceStore.write(this.#prefix + id, entry)) return false;
    if (id !== this.held?.id) this.#prune();
    this.held = entry;
    return true;
  }

  /** The held entry's id, unless another tab has saved under it since. */
  #ownId() {
    if (!this.held) return undefined;
    const stored = deviceStore.read(this.#prefix + this.held.id);
    return field(stored, "revision") === this.held.revision ? this.held.id : undefined;
  }

  #prune() {
    for (const { id } of this.entries().slice(MOST_GAMES))
      deviceStore.write(this.#prefix + id, null);
  }
}
