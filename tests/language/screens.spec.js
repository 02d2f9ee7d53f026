import { expect, test } from "../support/test.js";
import { formsOf, latinWords, TRANSLATIONS } from "./catalogues.js";
import { TOURS } from "./tours.js";

test.use({ viewport: { width: 390, height: 720 }, contextOptions: { reducedMotion: "reduce" } });

/** All that the page says to the eye or a screen reader, but for code, keys and languages' names. */
function pageText() {
  // In a document of its own, where a copied image loads nothing.
  const body = document.implementation.createHTMLDocument().importNode(document.body, true);
  for (const part of body.querySelectorAll("code, kbd, pre, noscript, [data-testid=language]"))
    part.remove();
  return [...body.querySelectorAll("*")]
    .flatMap((element) => [
      ...["aria-label", "aria-valuetext", "title", "placeholder", "alt"].map((name) =>
        element.getAttribute(name),
      ),
      ...[...element.childNodes].map((node) => !element.matches("textarea") && node.nodeValue),
    ])
    .filter(Boolean)
    .join(" ");
}

/** The words that `Intl` adds to a catalogue's: of dates, lists and large numbers. */
function intlText(code) {
  const days = Array.from({ length: 365 }, (_, day) => new Date(2027, 0, day, day % 24));
  const styles = [
    { dateStyle: "medium", timeStyle: "short" },
    { month: "long", weekday: "short" },
  ];
  return [
    ...styles.flatMap((style) => days.map(new Intl.DateTimeFormat(code, style).format)),
    ...[1e3, 1e6].map(new Intl.NumberFormat(code, { notation: "compact" }).format),
    new Intl.ListFormat(code).format(["1", "2"]),
  ].join(" ");
}

/** The texts that leave the window's sides, or spill from their control or are cut off by it. */
function overflowingTexts() {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const found = [];
  while (texts.nextNode()) {
    const { parentElement: parent, data } = texts.currentNode;
    const range = new Range();
    range.selectNode(texts.currentNode);
    const { left, right, width } = range.getBoundingClientRect();
    const line = [];
    for (let element = parent; element; element = element.parentElement) line.push(element);
    const isHidden = line.some((element) => getComputedStyle(element).clipPath !== "none");
    if (!width || isHidden || !parent.checkVisibility() || parent.closest("code, pre")) continue;
    const frame = parent.closest("button, li, .stat, .card, dialog, body").getBoundingClientRect();
    const isCut = parent.matches(".button > span") && parent.scrollWidth > parent.clientWidth;
    if (isCut || left < frame.left - 1 || right > frame.right + 1) found.push(data);
  }
  if (document.documentElement.scrollWidth > innerWidth) found.push("the page scrolls sideways");
  return found;
}

for (const { code, entries } of TRANSLATIONS) {
  test.describe(code, () => {
    test.use({ locale: code });

    for (const [name, tour] of Object.entries(TOURS)) {
      test(`${name} shows no English, and fits a phone`, async ({ page }) => {
        const own = [
          ...Object.values(entries).flatMap(formsOf),
          await page.evaluate(intlText, code),
        ];
        const known = new Set(latinWords(own.join(" ")));
        await tour(page, async (screen) => {
          const words = new Set(latinWords(await page.evaluate(pageText)));
          const foreign = [...words].filter((word) => !known.has(word));
          expect.soft(foreign.join(" "), `words from outside the catalogue: ${screen}`).toBe("");
          expect.soft(await page.evaluate(overflowingTexts), `overflow: ${screen}`).toEqual([]);
          await expect.soft(page.locator("[hidden]:visible"), screen).toHaveCount(0);
        });
      });
    }
  });
}
