import { deviceStore } from "./store.js";

/**
 * A choice that is kept between visits. Each has its own key, so tabs overwrite only what they
 * change. A stored value that is not allowed gives way to the fallback.
 * @template {string | number | boolean} T
 * @param {string} name
 * @param {T} fallback
 * @param {readonly T[]} [allowed] Any value of the fallback's type, if left out.
 */
export function setting(name, fallback, allowed) {
  const key = `setting.${name}`;
  const stored = /** @type {T} */ (deviceStore.read(key));
  const valid = allowed ? allowed.includes(stored) : typeof stored === typeof fallback;
  let value = valid ? stored : fallback;
  return {
    get: () => value,
    /** @param {T} next @returns {boolean} Whether it was stored. */
    set(next) {
      value = next;
      return deviceStore.write(key, next);
    },
  };
}
