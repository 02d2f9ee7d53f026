import { FINITE, JumpPlayer, judgesForm, LOOPING } from "../support/jump.js";
import { expect, test } from "../support/test.js";

/** What version 1 writes. Every later release must read it. */
const VERSION_1 = {
  version: 1,
  rows: 3,
  columns: 4,
  cells: "221000003101",
  lines: ["RLD", "DR"],
  place: 2,
  shown: false,
  rival: "DRU",
  title: "",
  mode: "play",
};

async function openSaved(page, data) {
  const entry = { id: "1", revision: "1", savedAt: 1, summary: "", data };
  await page.addInitScript(
    (text) => localStorage.setItem("gridfall.1.game.jump.1", text),
    JSON.stringify(entry),
  );
  return JumpPlayer.open(page);
}

test("a reload keeps the board, the place, the other lines and the view", async ({ page }) => {
  const player = await JumpPlayer.open(page, FINITE);
  await player.press("DzRLDz");
  await player.view("values");
  await page.reload();
  await expect(player.get("jump-values-answer")).toHaveText("6");
  await player.view("play");
  await player.expectJumps(2);
  await expect(player.get("jump-variation")).toHaveCount(1);
  await player.press("y");
  await player.expectJumps(3);
});

test("a game saved by version 1 opens, with its score to beat", async ({ page }) => {
  const player = await openSaved(page, VERSION_1);
  await player.expectJumps(2);
  await expect(player.get("jump-goal")).toHaveText("3");
  await player.press("DU");
  await expect(player.get("jump-result")).toContainText("4 of 6 jumps, beating 3");
});

for (const damage of [
  { version: 2 },
  { cells: "021000003101" },
  { lines: ["UU"] },
  { lines: ["X"] },
]) {
  test(`a save with ${JSON.stringify(damage)} gives way to the first puzzle`, async ({ page }) => {
    const player = await openSaved(page, { ...VERSION_1, ...damage });
    await player.expectStatus("last 9 jumps");
  });
}

test("a new puzzle and a loaded board can be undone", async ({ page }) => {
  const player = await JumpPlayer.open(page, FINITE);
  await player.press("RLn");
  await page.getByRole("button", { name: "Start", exact: true }).click();
  await player.expectJumps(0);
  await player.load(judgesForm(LOOPING));
  await player.press("zz");
  await player.expectJumps(2);
  expect(await player.savedBoard()).toBe(judgesForm(FINITE));
});

test("two tabs each keep their own game", async ({ page, context }) => {
  const first = await JumpPlayer.open(page, FINITE);
  const second = await JumpPlayer.open(await context.newPage());
  await first.press("RLD");
  await second.press("D");
  await Promise.all([first.page.reload(), second.page.reload()]);
  await first.expectJumps(3);
  await second.expectJumps(1);
});

test("play goes on when storage is full", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  const player = await JumpPlayer.open(page, FINITE);
  await player.press("RL");
  await player.expectJumps(2);
  await expect(page.getByText("not being saved")).toBeVisible();
});
