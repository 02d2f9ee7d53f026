import { Player, randomRows, SMALL, SMALL_GAME } from "../support/samegame.js";
import { expect, test } from "../support/test.js";

async function hintedScore(player) {
  await player.page.keyboard.press("h");
  await expect(player.get("status")).toContainText("Hint");
  return Number((await player.get("status").textContent()).match(/leads to (-?\d+)/)[1]);
}

test("following the hints reaches the score they promise", async ({ page }) => {
  const player = await Player.open(page, SMALL);
  await player.board.focus();
  const promised = await hintedScore(player);
  while (await player.get("hint").isEnabled()) {
    expect(await hintedScore(player)).toBe(promised);
    await page.keyboard.press("Enter");
  }
  await expect(player.get("score")).toHaveText(String(promised));
});

test("a hint never falls below a known line, even after a reload", async ({ page }) => {
  const player = await Player.open(page, randomRows(20, 15, 4));
  const { score } = await player.solve({ time: "1" });
  await player.get("playback-scrub").fill("3");
  await page.reload();
  await player.board.focus();
  expect(await hintedScore(player)).toBeGreaterThanOrEqual(score);
});

test("the review finds the costly move, and offers another try", async ({ page }) => {
  const player = await Player.open(page, SMALL);
  await player.click(...SMALL_GAME);
  await player.get("review").click();
  const review = player.get("review-card");
  await expect(review).toHaveAttribute("data-state", "done", { timeout: 30_000 });
  await expect(review).toContainText(
    /You scored 1008; the best possible is \d+\. Every score here is proved/,
  );
  await expect(
    review.getByRole("img", { name: /Best known final score at each move/ }),
  ).toBeVisible();

  const mistake = review.getByRole("listitem").filter({ hasText: /Move 2 cost \d/ });
  await mistake.getByRole("button", { name: "Try again from here" }).click();
  await player.expectTiles(14);
  await expect(player.get("status")).toContainText("Move 2: you took 3");
  await page.keyboard.press("Enter");
  expect(await hintedScore(player)).toBeGreaterThan(1008);
});

test("a long review runs in the background, calls its scores estimates and gives way", async ({
  page,
}) => {
  const player = await Player.open(page, randomRows(20, 15, 4));
  await player.solve({ time: "0.3", algorithm: "depth-first" });
  await player.get("playback-last").click();
  await player.get("review").click();
  const review = player.get("review-card");
  const progress = () => review.getByRole("progressbar").evaluate((bar) => bar.value);
  await expect(review).toContainText("estimates");
  await player.get("playback-first").click();
  await player.solve();
  const before = await progress();
  await expect.poll(progress).toBeGreaterThan(before);
  await player.load(SMALL);
  await expect(review).toBeHidden();
});

test("follow along shows the next group and waits", async ({ page }) => {
  const player = await Player.open(page, SMALL);
  await player.click(...SMALL_GAME);
  await page.getByRole("button", { name: /^Move 1:/ }).click();
  await page.clock.install();
  await player.get("follow").click();
  await page.clock.runFor(10_000);
  await expect(player.get("follow-step")).toContainText(
    "Move 2 of 6: column 1, row 2 from the bottom",
  );
  await player.expectTiles(14);
  await player.get("follow-next").click();
  await player.click([0, 0]);
  await expect(player.get("follow-step")).toContainText("Move 4 of 6");
  await player.click([2, 0]);
  await expect(player.get("follow-step")).toBeHidden();
});
