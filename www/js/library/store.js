/** JSON in web storage that never throws: storage can be denied, full or hold anything. */

const PREFIX = "gridfall.1.";

/** Whether the page is a board in someone else's page, which leaves the visitor's storage alone. */
export const embedded = new URLSearchParams(globalThis.location?.search).has("embed");

/** @param {() => Storage | undefined} area */
export function createStore(area) {
  return {
    /** @param {string} key @returns {unknown} */
    read(key) {
      try {
        return JSON.parse(area()?.getItem(PREFIX + key) ?? "null");
      } catch {
        return null;
      }
    },
    /** @param {string} key @param {unknown} value Null removes it. @returns {boolean} Success. */
    write(key, value) {
      try {
        if (value === null) area()?.removeItem(PREFIX + key);
        else area()?.setItem(PREFIX + key, JSON.stringify(value));
        return area() !== undefined;
      } catch {
        return false;
      }
    },
    /** @param {string} start */
    keys(start) {
      try {
        const keys = Object.keys(area() ?? {}).filter((key) => key.startsWith(PREFIX + start));
        return keys.map((key) => key.slice(PREFIX.length));
      } catch {
        return [];
      }
    },
  };
}

/** @typedef {ReturnType<typeof createStore>} Store */

/** Shared by all tabs, and kept between visits. */
export const deviceStore = createStore(() => (embedded ? undefined : localStorage));

/** This tab's own; it outlives a reload. */
export const tabStore = createStore(() => (embedded ? undefined : sessionStorage));

/**
 * A field of stored data, which may not be an object.
 * @param {unknown} value
 * @param {string} name
 * @returns {unknown}
 */
export function field(value, name) {
  return typeof value === "object" && value !== null ? Reflect.get(value, name) : undefined;
}
