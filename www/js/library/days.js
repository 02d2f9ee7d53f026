import { betterResult, isResult, isTargets, SERIES } from "./record.js";
import { field } from "./store.js";

/** @import { Daily, Result, Targets } from "./record.js" */

/**
 * How a daily puzzle went. It outlasts the game's own record.
 * @typedef {object} Day
 * @property {boolean} [helped]
 * @property {Result} [result]
 * @property {Targets} [targets]
 * @property {boolean} [onTime] Whether it was finished on its day, and so counts for the streak.
 */

export const DAY_PREFIX = "day.";

const DAY_MS = 86_400_000;

/** The date in UTC, so that the whole world shares a daily puzzle. */
export const dateAt = (time = Date.now()) => new Date(time).toISOString().slice(0, 10);

/** @param {unknown} value @returns {Day} */
export function toDay(value) {
  const [result, targets] = [field(value, "result"), field(value, "targets")];
  return {
    helped: field(value, "helped") === true,
    onTime: field(value, "onTime") === true,
    result: isResult(result) ? result : undefined,
    targets: isTargets(targets) ? targets : undefined,
  };
}

/** One entry for each daily puzzle that was tried. Writes only add to it, so tabs cannot clash. */
export class Days {
  #device;
  /** Those that the device did not take. @type {Map<string, Day>} */
  #unsaved = new Map();

  /** @param {import("./store.js").Store} device */
  constructor(device) {
    this.#device = device;
  }

  /** @param {Daily} daily */
  get(daily) {
    return this.#unsaved.get(keyOf(daily)) ?? toDay(this.#device.read(keyOf(daily)));
  }

  /** @param {Daily} daily @param {Day} news @returns {boolean} Whether it was stored. */
  add(daily, news) {
    const known = this.get(daily);
    const day = {
      helped: known.helped || news.helped,
      onTime: known.onTime || news.onTime,
      result: betterResult(known.result, news.result),
      targets: known.targets ?? news.targets,
    };
    const isStored = this.#device.write(keyOf(daily), day);
    if (isStored) this.#unsaved.delete(keyOf(daily));
    else this.#unsaved.set(keyOf(daily), day);
    return isStored;
  }

  /** The days in a row with a finished daily. Today does not break it while it lasts. */
  streak(now = Date.now()) {
    /** @param {number} ago */
    const counts = (ago) =>
      SERIES.some((series) => this.get({ series, date: dateAt(now - ago * DAY_MS) }).onTime);
    const first = counts(0) ? 0 : 1;
    let length = 0;
    while (counts(first + length)) length++;
    return length;
  }
}

/** @param {Daily} daily */
const keyOf = ({ series, date }) => `${DAY_PREFIX}${series}.${date}`;
