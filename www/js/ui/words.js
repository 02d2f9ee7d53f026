/** @param {number} count @param {string} noun */
export function plural(count, noun) {
  if (count === 1) return `1 ${noun}`;
  return `${count} ${noun}${noun.endsWith("s") || noun.endsWith("sh") ? "es" : "s"}`;
}

/** The date in UTC, so that the whole world shares a daily board. */
export const today = () => new Date().toISOString().slice(0, 10);
