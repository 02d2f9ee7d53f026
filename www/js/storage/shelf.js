import { deviceStore, field, tabStore } from "../library/store.js";

/** Boards that were only looked at are counted apart, so they cannot push out a game in play. */
const [MOST_PLAYED, MOST_UNPLAYED] = [12, 4];

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} revision Changes with every save, so a tab can tell that another has written.
 * @property {number} savedAt
 * @property {boolean} played Whether it has changed since the board was put down.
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

  /** Makes an entry this tab's own, without writing to what the tabs share. @param {Entry} entry */
  hold(entry) {
    this.held = entry;
    tabStore.write(this.#prefix, entry);
  }

  /** @param {unknown} data @param {string} summary @returns {boolean} Whether it was stored. */
  save(data, summary) {
    const id = this.#ownId() ?? unique();
    const played = this.held !== undefined;
    const entry = { id, revision: unique(), savedAt: Date.now(), played, summary, data };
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
    const entries = this.entries();
    const surplus = [
      ...entries.filter(({ played }) => played).slice(MOST_PLAYED),
      ...entries.filter(({ played }) => !played).slice(MOST_UNPLAYED),
    ];
    for (const { id } of surplus) deviceStore.write(this.#prefix + id, null);
  }
}
