import { expectBoard } from "../support/exchange.js";
import { Player } from "../support/samegame.js";
import { expect, expectAccessible, test } from "../support/test.js";

/** Opens the painter on 123/123, and returns how to find a cell's centre. */
async function openPainter(page) {
  const player = await Player.open(page, ["123", "123"]);
  await player.get("paint").click();
  await page
    .getByRole("dialog")
    .evaluate((dialog) => Promise.all(dialog.getAnimations().map((it) => it.finished)));
  player.board = player.get("paint-board");
  const { left, top, cell } = await player.grid();
  return (column, row) => [left + (column + 0.5) * cell, top + (row + 0.5) * cell];
}

test("the mouse paints by strokes, and undo takes back a whole stroke", async ({ page }) => {
  const centre = await openPainter(page);
  const stroke = async (row) => {
    await page.mouse.move(...centre(0, row));
    await page.mouse.down();
    await page.mouse.move(...centre(2, row), { steps: 4 });
    await page.mouse.up();
  };
  await page.getByRole("button", { name: "green triangle" }).click();
  await stroke(0);
  await stroke(1);
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  await page.getByRole("button", { name: "Eraser" }).click();
  await page.mouse.click(...centre(1, 1));
  await expect(page.getByText("Floating tiles will fall")).toBeVisible();
  await expectAccessible(page);
  await page.getByTestId("paint-use").click();
  await expectBoard(page, "4.4\n143");
});

test("the keyboard resizes a board and types its rows", async ({ page }) => {
  await openPainter(page);
  await page.getByRole("dialog").getByLabel("Columns").fill("2");
  await page.getByRole("dialog").getByLabel("Rows", { exact: true }).fill("3");
  await page.getByTestId("paint-board").focus();
  await page.keyboard.type("503");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Space");
  await page.getByTestId("paint-use").click();
  await expectBoard(page, "5.\n32\n11");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test("a tap corrects one cell", async ({ page }) => {
    const centre = await openPainter(page);
    await page.touchscreen.tap(...centre(2, 0));
    expect(await page.getByRole("dialog").evaluate((it) => it.scrollWidth <= it.clientWidth)).toBe(
      true,
    );
    await page.getByTestId("paint-use").tap();
    await expectBoard(page, "121\n123");
  });
});
