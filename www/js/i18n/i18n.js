/** The page's language. Every sentence comes from its catalogue, through `t`. */

import LANGUAGES from "../../pkg/languages.js";
import { setting } from "../library/settings.js";

/** @typedef {keyof typeof import("./catalogues/en.js").default} Key */
/** A sentence, or its forms by the plural category of `count`. @typedef {string | Record<string, string>} Entry */
/** @typedef {string | number | Date | string[]} Value */

export { LANGUAGES };

const stored = setting("language", "", LANGUAGES);

/** @param {string | null} tag Such as "es-MX". */
const supported = (tag) => LANGUAGES.find((code) => code === tag?.toLowerCase().split("-")[0]);

const wanted = [new URLSearchParams(location.search).get("lang"), stored.get()];
export const language = [...wanted, ...navigator.languages].map(supported).find(Boolean) ?? "en";

const plurals = new Intl.PluralRules(language);
const numbers = new Intl.NumberFormat(language, { useGrouping: "min2" });
const lists = new Intl.ListFormat(language);
// A Date stands for a day of the daily puzzles, and those change at midnight UTC.
const days = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeZone: "UTC" });

/** @type {Record<string, Entry>} */
let catalogue = {};

/** Fetches the catalogue, and words the elements of index.html that name a key. */
export async function loadLanguage() {
  catalogue = (await import(`./catalogues/${language}.js`)).default;
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = t(/** @type {Key} */ (element.getAttribute("data-text")));
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", t(/** @type {Key} */ (element.getAttribute("data-label"))));
  }
}

/** Stores a choice, and gives the address that shows it. @param {string} code */
export function chooseLanguage(code) {
  const address = new URL(location.href);
  if (stored.set(code)) address.searchParams.delete("lang");
  else address.searchParams.set("lang", code);
  return address.href;
}

/** A number, a day or a list as the language writes it. @param {Value} value */
export function format(value) {
  if (typeof value === "number") return numbers.format(value);
  if (value instanceof Date) return days.format(value);
  return Array.isArray(value) ? lists.format(value) : value;
}

/**
 * A sentence with its `{placeholders}` filled. Call it once the page has started, not as a module loads.
 * @param {Key} key
 * @param {Record<string, Value>} [values]
 */
export function t(key, values = {}) {
  const entry = catalogue[key];
  const text =
    typeof entry === "string"
      ? entry
      : (entry[plurals.select(Number(values.count))] ?? entry.other);
  return text.replace(/\{(\w+)\}/g, (_, name) => format(values[name]));
}
