import { gridfall } from "../support/files.js";
import { Player, SMALL, SMALL_GAME } from "../support/samegame.js";
import { expect, test } from "../support/test.js";

test("presets run from 6×5 to 50×50, and the choice is remembered", async ({ page }) => {
  const player = await Player.open(page);
  await player.newGame("Huge");
  await player.expectTiles(2500);
  await player.newGame("Tiny");
  await player.expectTiles(30);
  await page.reload();
  await player.get("new-game").click();
  await expect(page.getByRole("button", { name: "Tiny" })).toHaveAttribute("aria-pressed", "true");
});

test("a custom game explains its scoring, and can be cleared when that is promised", async ({
  page,
}) => {
  const player = await Player.open(page);
  await player.get("new-game").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Columns").fill("65");
  await dialog.getByRole("button", { name: "Start" }).click();
  await expect(dialog).toBeVisible();

  await dialog.getByLabel("Columns").fill("9");
  await dialog.getByLabel("Colours", { exact: true }).fill("20");
  await dialog.getByLabel("Rules").selectOption("clear");
  await expect(player.get("scoring")).toContainText("Each tile left at the end costs 1");
  await dialog.getByRole("button", { name: "Start" }).click();
  await player.expectTiles(90);
  await player.get("hint").click();
  await expect(player.get("status")).toContainText("leads to 0 and clears the board");
});

test("a board that cannot be made is refused, and the game stays", async ({ page }) => {
  const player = await Player.open(page, SMALL);
  await player.get("new-game").click();
  await page.getByLabel("Columns").fill("1");
  await page.getByLabel("Rows").fill("1");
  await page.getByRole("button", { name: "Start", exact: true }).click();
  await player.expectState("error");
  await player.expectTiles(18);
});

test("the daily board and its score to beat are the command line's, in any time zone", async ({
  browser,
  baseURL,
}) => {
  const board = gridfall(
    "generate samegame --size 15x15 --colours 5 --clearable --seed 20300102".split(" "),
  );
  const { score } = JSON.parse(
    gridfall("solve - --nodes 100000 --memory 256 --json".split(" "), board),
  );
  for (const timezoneId of ["Pacific/Auckland", "America/Los_Angeles"]) {
    const page = await browser.newPage({ baseURL, timezoneId });
    await page.clock.setFixedTime("2030-01-02T13:00:00Z");
    const player = await Player.open(page);
    await player.get("new-game").click();
    await page.getByRole("button", { name: "Daily board" }).click();
    await expect(player.get("goal")).toHaveText(String(score), { timeout: 30_000 });
    await page.close();
  }
});

test("a personal best is kept, unless the solver helped", async ({ page }) => {
  const player = await Player.open(page, SMALL);
  await player.click(...SMALL_GAME);
  await expect(player.get("ending")).toContainText("New personal best");

  await player.load(SMALL);
  await player.solve();
  await player.click([2, 0], [0, 0], [0, 0], [0, 0], [0, 0]);
  await expect(player.get("ending")).toContainText("1022");
  await expect(player.get("ending")).toContainText("Played with help");
  await page.reload();
  await expect(player.get("goal")).toHaveText("1008");
});
