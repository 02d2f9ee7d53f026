import { expect } from "./test.js";

/** Puts text in the paste box and presses Load. */
export async function load(page, text) {
  await page.getByTestId("board-input").fill(text);
  await page.getByTestId("load").click();
}

/** The game on show, in one of the export's forms. */
export async function exported(page, form = "Text") {
  await page.getByTestId("export").click();
  await page.getByRole("button", { name: form, exact: true }).click();
  const text = await page.getByTestId("export-text").inputValue();
  await page.keyboard.press("Escape");
  return text;
}

/** Waits until the game on show starts from a board. */
export function expectBoard(page, text) {
  return expect.poll(() => exported(page)).toBe(text);
}

export async function copyLink(page) {
  await page.getByTestId("copy-link").click();
  await expect(page.getByTestId("status")).toContainText("Link copied");
  return page.evaluate(() => navigator.clipboard.readText());
}
