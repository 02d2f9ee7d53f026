// No test browser is as old as the oldest that the site supports, so the source is searched for
// what those lack. `tsc` keeps the language itself to ES2023.

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { inRepository } from "../support/files.js";

const TOO_NEW = {
  css: [
    /light-dark\(/,
    /^\s*&/,
    /@scope|@starting-style/,
    /\(from /,
    /anchor-name|field-sizing/,
    /:popover-open/,
  ],
  js: [
    /(context|ctx)\??\.(reset\(|filter =)/i,
    /AbortSignal\.any|URL\.(canParse|parse)\(/,
    /requestIdleCallback\(|checkVisibility\(|startViewTransition\(/,
    /(show|toggle)Popover\(/,
  ],
};

/** Each line of the site's source in a language, with its place and the line before it. */
function lines(language) {
  const folder = inRepository(`www/${language}`);
  const files = readdirSync(folder, { recursive: true }).filter((f) => f.endsWith(`.${language}`));
  expect(files).not.toEqual([]);
  return files.flatMap((file) =>
    readFileSync(`${folder}/${file}`, "utf8")
      .split("\n")
      .map((text, at, all) => ({ place: `${file}:${at + 1}`, text, before: all[at - 1] })),
  );
}

for (const [language, features] of Object.entries(TOO_NEW)) {
  test(`the ${language} uses nothing that Safari 16.4 lacks`, () => {
    const uses = lines(language).filter(({ text }) => features.some((it) => it.test(text)));
    expect(uses.map(({ place, text }) => `${place} ${text}`)).toEqual([]);
  });
}

test("a property that Safari knows only by its prefix follows its prefixed twin", () => {
  const bare = lines("css").filter(
    ({ text, before }) =>
      /^\s*(user-select|backdrop-filter):/.test(text) && before.trim() !== `-webkit-${text.trim()}`,
  );
  expect(bare.map(({ place }) => place)).toEqual([]);
});
