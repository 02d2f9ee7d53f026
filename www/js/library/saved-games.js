import { isRecord, uniqueId } from "./record.js";

/** @import { GameRecord } from "./record.js" */
/** @import { Store } from "./store.js" */

export const RECORD_PREFIX = "library.";

/**
 * Every record that this tab can reach. A kept one lies in the device's store, under a key of its
 * own. Any other, and any that the device has no room for, stays with the tab.
 */
export class SavedGames {
  #device;
  #tab;
  /** @type {Map<string, GameRecord>} */
  #local = new Map();

  /** @param {Store} device @param {Store} tab */
  constructor(device, tab) {
    this.#device = device;
    this.#tab = tab;
    for (const record of recordsOf(tab)) this.#local.set(record.id, record);
  }

  /** The kept records that the device did not take. */
  get unsaved() {
    return [...this.#local.values()].filter(({ kept }) => kept);
  }

  /** The newest first, kept or not. */
  all() {
    const stored = recordsOf(this.#device).filter(({ id }) => !this.#local.has(id));
    return [...this.#local.values(), ...stored].sort((a, b) => b.savedAt - a.savedAt);
  }

  /** @param {string | undefined} id */
  get(id) {
    return id === undefined ? undefined : (this.#local.get(id) ?? this.stored(id));
  }

  /** The record as the other tabs see it. @param {string} id */
  stored(id) {
    const record = this.#device.read(RECORD_PREFIX + id);
    return isRecord(record) ? record : undefined;
  }

  /** Whether another tab has saved this game since. @param {GameRecord} record */
  isOutdated({ id, revision }) {
    return (this.stored(id)?.revision ?? revision) !== revision;
  }

  /**
   * Stores a record, as a copy if it is outdated, and returns it as stored.
   * @param {GameRecord} record
   * @returns {GameRecord}
   */
  put(record) {
    if (this.isOutdated(record)) {
      this.#dropLocal(record.id);
      return this.put({ ...record, id: uniqueId() });
    }
    const key = RECORD_PREFIX + record.id;
    const revised = { ...record, revision: uniqueId() };
    if (record.kept && this.#device.write(key, revised)) {
      this.#dropLocal(record.id);
      return revised;
    }
    this.#local.set(record.id, record);
    // An older state must not come back after a reload in place of one that found no room.
    if (!record.transient && !this.#tab.write(key, record)) this.#tab.write(key, null);
    return record;
  }

  /**
   * Changes what is said about a game. Its play stays, so no tab's record becomes outdated.
   * @param {string} id
   * @param {Pick<Partial<GameRecord>, "name" | "helped">} notes
   */
  annotate(id, notes) {
    const [local, stored] = [this.#local.get(id), this.stored(id)];
    if (stored) this.#device.write(RECORD_PREFIX + id, { ...stored, ...notes });
    if (!local) return;
    this.#local.set(id, { ...local, ...notes });
    if (!local.transient) this.#tab.write(RECORD_PREFIX + id, this.#local.get(id));
  }

  /** @param {string} id */
  remove(id) {
    this.#dropLocal(id);
    this.#device.write(RECORD_PREFIX + id, null);
  }

  /** @param {string} id */
  #dropLocal(id) {
    if (this.#local.delete(id)) this.#tab.write(RECORD_PREFIX + id, null);
  }
}

/** @param {Store} store */
const recordsOf = (store) => store.keys(RECORD_PREFIX).map(store.read).filter(isRecord);
