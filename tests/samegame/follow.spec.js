import { drawScreenshot } from "../import/screenshots.js";
import { Player, randomRows, SMALL } from "../support/samegame.js";
import { expect, test } from "../support/test.js";

test.use({ viewport: { width: 390, height: 720 } });

test("following along shows the board alone, keeps the screen awake, and waits", async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      locks++;
      return { release: () => locks-- };
    };
  });
  const player = await Player.open(page, SMALL);
  await expect(player.get("follow")).toBeInViewport({ ratio: 1 });
  await player.get("follow").click();
  await expect(player.get("follow-step")).toContainText("Move 1 of 5");
  await expect(page.locator("button:visible")).toHaveCount(4);
  await expect
    .poll(() => page.evaluate(() => [locks, Boolean(document.fullscreenElement)]))
    .toEqual([1, true]);
  await player.get("follow-next").click();
  await expect(player.get("follow-step")).toContainText("Move 2 of 5");
  for (let move = 1; move < 5; move++) await page.keyboard.press("ArrowRight");
  await expect(player.get("follow-step")).toContainText("1028 points");
  await page.getByRole("button", { name: "Done" }).click();
  await expect(player.get("solve")).toBeVisible();
  await expect
    .poll(() => page.evaluate(() => [locks, Boolean(document.fullscreenElement)]))
    .toEqual([0, false]);
});

test("after a move of one's own, it solves again and carries on", async ({ page }) => {
  const player = await Player.open(page, SMALL);
  await player.prove();
  await player.get("follow").click();
  await expect(player.get("follow-step")).toContainText("Move 1 of 5");
  await player.click([5, 0], [3, 1]);
  await expect(player.get("follow-step")).toContainText(/Move 3 of \d/);
});

test("after a reload it resumes at the same move, with no new search", async ({ page }) => {
  const player = await Player.open(page, randomRows(15, 15, 5));
  await player.solve();
  await player.get("follow").click();
  await player.get("follow-next").click();
  const step = await player.get("follow-step").textContent();
  await page.reload();
  await player.get("follow").click();
  await expect(player.get("follow-step")).toHaveText(step);
  await player.expectState("idle");
});

test("it follows a search that is already running, and not the player's old line", async ({
  page,
}) => {
  const player = await Player.open(page, randomRows(15, 15, 5));
  await player.playOn();
  await player.choose({ time: "1" });
  await player.get("solve").click();
  await player.get("follow").click();
  const { moves } = await player.result();
  await expect(player.get("follow-step")).toContainText(`Move 1 of ${moves.split(" ").length}:`);
});

test("a new screenshot carries on under the same rules, in the picture's colours", async ({
  page,
}) => {
  const player = await Player.open(page, SMALL);
  await player.solve({ rules: "former", time: "0.3" });
  await player.get("follow").click();
  const picture = await drawScreenshot(page, randomRows(12, 9, 4));
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    player.get("follow-different").click(),
  ]);
  await chooser.setFiles(picture);
  await player.get("picture-use").click();
  await expect(player.get("game-name")).toHaveText("12×9, 4 colours · Former");
  await expect(player.get("follow-step")).toHaveText(/^\d+ [a-z]+ tiles?Move 1 of \d+/);
  await expect(player.get("follow-next")).toBeInViewport();
});

test("a picture's colours are called by their nearest names, each a different one", async ({
  page,
}) => {
  await Player.open(page);
  const names = (palette) =>
    page.evaluate(async (palette) => {
      const { colourName } = await import("/js/samegame/colours.js");
      return palette.map((_, colour) => colourName(colour, palette));
    }, palette);
  expect(await names(["#0000ff", "#00a000", "#ff0000", "#ffff00", "#a020f0", "#808080"])).toEqual([
    "blue",
    "green",
    "red",
    "yellow",
    "purple",
    "grey",
  ]);
  expect(await names(["#ff7eb6", "#f08a24", "#4aa3e8", "#7ac943", "#ffffff", "#000000"])).toEqual([
    "pink",
    "orange",
    "blue",
    "green",
    "white",
    "black",
  ]);
  expect(new Set(await names(["#0000ff", "#0000f0"])).size).toBe(2);
});
