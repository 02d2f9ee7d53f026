import { Player, randomRows, SMALL, SMALL_GAME } from "../support/samegame.js";
import { expect, test } from "../support/test.js";

test("opens on a playable board, with every handle in view", async ({ page }) => {
  const player = await Player.open(page);
  await player.expectTiles(120);
  await player.expectState("idle");
  for (const handle of [
    "tab-samegame",
    "tab-jump",
    "board-input",
    "load",
    "best-score",
    "solution",
    "copy-link",
  ]) {
    await expect(player.get(handle)).toBeVisible();
  }
  await expect(player.get("stop")).toBeDisabled();
});

test("a mouse plays a whole game, with a preview, undo, redo and an ending", async ({ page }) => {
  const player = await Player.open(page, SMALL);
  await player.hover([2, 0]);
  await expect(player.get("group-preview")).toHaveText("+4 4 tiles");
  await player.click(...SMALL_GAME);
  await expect(player.get("ending")).toContainText("Board cleared!1008");
  await player.get("undo").click();
  await expect(player.get("ending")).toBeHidden();
  await expect(player.get("score")).toHaveText("7");
  await player.get("redo").click();
  await expect(player.get("score")).toHaveText("1008");
});

test("a lone tile is no move, and tiles left over cost points", async ({ page }) => {
  const player = await Player.open(page, ["ABA", "CCB"]);
  await player.click([0, 1]);
  await player.expectTiles(6);
  await player.load(["ABAB", "BABA", "ABAB", "CCCC"]);
  await player.click([0, 0]);
  await expect(player.get("ending")).toContainText("No moves left-284 − 32 for 12 tiles left");
});

test("the same moves give the same game at any speed", async ({ page }) => {
  const player = await Player.open(page, SMALL);
  const points = await player.points(...SMALL_GAME);
  // With the clock stopped, no animation gets past its first frame.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const { x, y } of points) await page.mouse.click(x, y);
  await expect(player.get("score")).toHaveText("1008");

  for (const _ of points) await player.get("undo").click();
  for (const { x, y } of points) {
    await page.clock.runFor(1000);
    await page.mouse.click(x, y);
  }
  await expect(player.get("score")).toHaveText("1008");
});

test("a move vanishes, then falls, then slides", async ({ page }) => {
  const player = await Player.open(page, ["A.C", "BBC"]);
  const { left, top, cell } = await player.grid();
  const [{ x, y }] = await player.points([0, 0]);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.mouse.click(x, y);

  /** Whether each cell looks other than the empty one, row by row. */
  const filled = () =>
    player.board.evaluate(
      (canvas, grid) => {
        const box = canvas.getBoundingClientRect();
        const pixel = (index) => {
          const x = grid.left - box.x + ((index % 3) + 0.5) * grid.cell;
          const y = grid.top - box.y + (Math.floor(index / 3) + 0.5) * grid.cell;
          return String(canvas.getContext("2d").getImageData(x, y, 1, 1).data);
        };
        const tray = canvas
          .getContext("2d")
          .getImageData(grid.left - box.x - 3, grid.top - box.y + grid.cell, 1, 1);
        return [0, 1, 2, 3, 4, 5]
          .map((index) => (pixel(index) === String(tray.data) ? "." : "#"))
          .join("");
      },
      { left, top, cell },
    );
  const seen = [];
  for (let frame = 0; frame < 32; frame++) {
    await page.clock.runFor(16);
    seen.push(await filled());
  }
  const beats = ["#.####", "#.#..#", "..##.#", ".#.##."];
  expect([...new Set(seen)].filter((frame) => beats.includes(frame))).toEqual(beats);
});

test.describe("with reduced motion", () => {
  test.use({ reducedMotion: "reduce" });

  test("a move shows at once, and nothing animates", async ({ page }) => {
    const player = await Player.open(page, SMALL);
    await player.click(SMALL_GAME[0]);
    await page.mouse.move(0, 0);
    const atOnce = await player.picture();
    await player.get("undo").click();
    await player.click(...SMALL_GAME);
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
    // A jump in the move list never animates, so it shows the board at rest.
    await page.getByRole("button", { name: /^Move 1:/ }).click();
    expect(await player.picture()).toBe(atOnce);
  });

  test("the preview and the hint follow every change of position", async ({ page }) => {
    const player = await Player.open(page, SMALL);
    await player.hover([2, 0]);
    const pointedAtStart = await player.picture();
    await player.click([2, 0]);
    await expect(player.get("group-preview")).toHaveText("+1 3 tiles");
    await page.keyboard.press("h");
    await expect(player.get("status")).toContainText("Hint");
    await page.keyboard.press("z");
    await player.hover([2, 0]);
    await expect(player.get("group-preview")).toHaveText("+4 4 tiles");
    await expect(player.get("status")).not.toContainText("Hint");
    expect(await player.picture()).toBe(pointedAtStart);
  });
});

test("undoing and playing on keeps the old line as a variation", async ({ page }) => {
  const player = await Player.open(page, SMALL);
  await player.click(...SMALL_GAME);
  await page.getByRole("button", { name: /^Move 1:/ }).click();
  await player.click([4, 0]);
  await expect(player.get("move-list").getByRole("listitem")).toHaveCount(2);
  await page.reload();
  await page.getByRole("button", { name: /Variation at move 2.*ends on 1008/ }).click();
  await player.get("playback-last").click();
  await expect(player.get("score")).toHaveText("1008");
});

test("every move of a long game can be reached in the list", async ({ page }) => {
  const player = await Player.open(page, randomRows(30, 30, 5));
  await player.solve({ time: "0.3", algorithm: "depth-first" });
  await page.getByRole("button", { name: "Later moves" }).click();
  await page.getByRole("button", { name: /^Move 100:/ }).click();
  await expect(player.get("playback-scrub")).toHaveValue("100");
  await page.keyboard.press("ArrowLeft");
  await expect(player.get("move-list").locator("[aria-current]")).toContainText("Move 99:");
});

test("changing the rules scores the same moves anew", async ({ page }) => {
  const player = await Player.open(page, SMALL);
  await player.click(SMALL_GAME[0]);
  await player.choose({ rules: "pairs" });
  await expect(player.get("score")).toHaveText("12");
  await player.get("undo-replace").click();
  await expect(player.get("score")).toHaveText("4");
  await expect(player.get("rules")).toHaveValue("standard");
});
