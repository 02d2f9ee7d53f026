/** @param {number} count @param {string} noun */
export function plural(count, noun) {
  if (count === 1) return `1 ${noun}`;
  return `${count} ${noun}${noun.endsWith("s") || noun.endsWith("sh") ? "es" : "s"}`;
}

/** The date in UTC, so that the whole world shares a daily board. */
export const today = () => new Date().toISOString().slice(0, 10);

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** One of the engine's phrases as a sentence. @param {string} phrase */
export const sentence = (phrase) => `${capital(phrase)}.`;
