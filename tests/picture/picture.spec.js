import { gridfall } from "../support/files.js";
import { Player, randomRows } from "../support/samegame.js";
import { expect, expectAccessible, test } from "../support/test.js";
import { drawScreenshot, PALETTE, renamed } from "./screenshots.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const ROWS = randomRows(12, 9, 4);

async function pick(player, file) {
  await player.get("picture-input").setInputFiles(file);
}

async function setField(player, name, value) {
  await player.get(`picture-${name}`).fill(String(value));
  await player.get(`picture-${name}`).blur();
}

/** Takes the reading into the game, and gives the board that the game then has. */
async function use(player) {
  await player.get("picture-use").click();
  await player.get("copy-link").click();
  const link = await player.page.evaluate(() => navigator.clipboard.readText());
  return renamed(JSON.parse(gridfall(["show", "-", "--json"], link)).rows);
}

/** Whether the game's board shows each of these colours. */
async function showsColours(player, colours) {
  await player.nextFrame();
  return player.board.evaluate((canvas, colours) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const shown = new Set(new Uint32Array(data.buffer));
    const pixel = (hex) => Number(`0xff${hex.match(/\w\w/g).reverse().join("")}`);
    return colours.every((colour) => shown.has(pixel(colour)));
  }, colours);
}

const centreOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
};

const handle = (page, corner) => page.getByRole("button", { name: `${corner} corner` });

async function drag(page, corner, [x, y]) {
  await page.mouse.move(...(await centreOf(handle(page, corner))));
  await page.mouse.down();
  await page.mouse.move(x, y, { steps: 2 });
  await page.mouse.up();
}

test("a picked screenshot becomes the game, and keeps its colours over a reload", async ({
  page,
}) => {
  const player = await Player.open(page);
  await pick(player, await drawScreenshot(page, ROWS));
  await expect(player.get("picture-message")).toHaveText("12×9, 4 colours. No cell is doubtful.");
  await expectAccessible(page);
  expect(await showsColours(player, Object.values(PALETTE))).toBe(false);
  expect(await use(player)).toEqual(renamed(ROWS));
  await page.reload();
  await player.expectTiles(108);
  expect(await showsColours(player, Object.values(PALETTE))).toBe(true);
});

for (const way of ["paste", "drop"]) {
  test(`a half-played JPEG is taken by ${way}`, async ({ page }) => {
    const rows = ROWS.map((row, y) =>
      row.replace(/./g, (tile, x) => (y < (x * 3) % 5 ? "." : tile)),
    );
    const player = await Player.open(page);
    const { buffer, mimeType } = await drawScreenshot(page, rows, {
      type: "image/jpeg",
      pitch: 23.4,
    });
    await page.evaluate(
      ([way, bytes, type]) => {
        const data = new DataTransfer();
        data.items.add(new File([Uint8Array.from(bytes)], "shot.jpg", { type }));
        const Kind = way === "paste" ? ClipboardEvent : DragEvent;
        document.body.dispatchEvent(
          new Kind(way, { clipboardData: data, dataTransfer: data, bubbles: true }),
        );
      },
      [way, [...buffer], mimeType],
    );
    expect(await use(player)).toEqual(renamed(rows));
  });
}

for (const colorScheme of ["light", "dark"]) {
  test(`Gridfall reads its own ${colorScheme} page`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    const rows = randomRows(20, 15, 20);
    const player = await Player.open(page, rows);
    await player.nextFrame();
    const buffer = await page.screenshot();
    await player.load(ROWS);
    await pick(player, { name: "own.png", mimeType: "image/png", buffer });
    expect(await use(player)).toEqual(renamed(rows));
  });
}

test("a cell is corrected by mouse and by keyboard", async ({ page }) => {
  const player = await Player.open(page);
  await pick(player, await drawScreenshot(page, ROWS));
  await page.getByRole("button", { name: "Empty" }).click();
  const [x, y] = await centreOf(handle(page, "top left"));
  await page.mouse.click(x + 22, y + 22);
  await page.keyboard.press("ArrowRight");
  await expect(player.get("picture-message")).toHaveText(/^Row 1, column 2: colour/);
  await page.keyboard.press("Enter");
  expect(await use(player)).toEqual(renamed([`..${ROWS[0].slice(2)}`, ...ROWS.slice(1)]));
});

test("the crop, the size and the colours can be changed, and reset", async ({ page }) => {
  const player = await Player.open(page);
  const message = player.get("picture-message");
  await pick(player, await drawScreenshot(page, ROWS));
  await setField(player, "colours", 3);
  await expect(message).toHaveText(/^12×9, 3 colours\. Doubtful/);
  await setField(player, "columns", 24);
  await expect(message).toHaveText(/^24×9/);
  await setField(player, "rows", 65);
  await expect(message).toHaveText(/the limit is 64/);
  await expect(player.get("picture-use")).toBeDisabled();
  await page.getByRole("button", { name: "Reset" }).click();
  await expect(message).toHaveText(/^12×9, 4 colours/);

  const [left, top] = await centreOf(handle(page, "top left"));
  const [right] = await centreOf(handle(page, "top right"));
  await drag(page, "top right", [(left + right) / 2, top]);
  await expect(message).toHaveText(/^6×9/);
  expect(await use(player)).toEqual(renamed(ROWS.map((row) => row.slice(0, 6))));
});

test("a board too small to be found can be marked by hand", async ({ page }) => {
  const player = await Player.open(page, ROWS);
  const rows = ["A..", "ABB"];
  await pick(player, await drawScreenshot(page, rows, { width: 400, height: 300, pitch: 40 }));
  await player.expectState("error");
  await expect(player.get("status")).toContainText("no SameGame board was found");
  await player.expectTiles(108);

  await player.get("picture-by-hand").click();
  await player.nextFrame();
  const [left, top] = await centreOf(handle(page, "top left"));
  const scale = ((await centreOf(handle(page, "top right")))[0] - left) / 400;
  await setField(player, "columns", 3);
  await setField(player, "rows", 2);
  await page.getByRole("button", { name: "Whole picture" }).click();
  await drag(page, "top left", [left + 160 * scale, top + 120 * scale]);
  await drag(page, "bottom right", [left + 280 * scale, top + 200 * scale]);
  expect(await use(player)).toEqual(rows);
});

test("a damaged picture and one past the limit are refused, and the game stays", async ({
  page,
}) => {
  const player = await Player.open(page, ROWS);
  await pick(player, { name: "a.png", mimeType: "image/png", buffer: Buffer.from("no picture") });
  await expect(player.get("status")).toContainText("damaged");
  const huge = '<svg xmlns="http://www.w3.org/2000/svg" width="8000" height="5001"/>';
  await pick(player, { name: "b.svg", mimeType: "image/svg+xml", buffer: Buffer.from(huge) });
  await expect(player.get("status")).toContainText(
    "8000×5001 pixels, and the limit is 40 megapixels",
  );
  await player.expectState("error");
  await player.expectTiles(108);
});
