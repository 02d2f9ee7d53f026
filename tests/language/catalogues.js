import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { inRepository } from "../support/files.js";

const FOLDER = inRepository("www/js/i18n/catalogues");

async function read(file) {
  const path = `${FOLDER}/${file}`;
  const { default: entries } = await import(pathToFileURL(path).href);
  return { code: file.replace(".js", ""), entries, source: readFileSync(path, "utf8") };
}

const files = readdirSync(FOLDER).filter((file) => file.endsWith(".js"));

/** Every file in the folder, so that a new language is tested with no change here. */
export const CATALOGUES = await Promise.all(files.map(read));
export const ENGLISH = CATALOGUES.find(({ code }) => code === "en").entries;
export const TRANSLATIONS = CATALOGUES.filter(({ code }) => code !== "en");

/** Of games, programs, formats and functions. They stay as they are in every language. */
const NAMES =
  /Gridfall|SameGame|Jump|CodinGame|Tatham|Klickety|Former|PopStar|Jawbreaker|Shifter|SPOJ JAWB|BOJ|CSV|JSON|max\(/g;

/** An entry's sentence, or each of its plural forms. */
export const formsOf = (entry) => (typeof entry === "string" ? [entry] : Object.values(entry));

/** The words of a text that are in Latin letters, but for names and placeholders. */
export function latinWords(text) {
  const bare = text.replace(/\{\w+\}/g, " ").replace(NAMES, " ");
  return bare.toLowerCase().match(/\p{Script=Latin}{2,}/gu) ?? [];
}
