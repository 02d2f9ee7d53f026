import { expectBoard, exported, load } from "../support/exchange.js";
import { Player, randomRows, SMALL } from "../support/samegame.js";
import { expect, expectAccessible, test } from "../support/test.js";

const BOARD = "1123\n2213\n3311";

let player;
test.beforeEach(async ({ page }) => {
  player = await Player.open(page);
});

async function pasteOnPage(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.getByRole("heading", { name: "Gridfall" }).click();
  await page.keyboard.press("ControlOrMeta+V");
}

test("typing previews a board, and only Load takes it", async ({ page }) => {
  const before = await exported(page);
  await player.get("board-input").fill(BOARD);
  await expect(player.get("preview")).toContainText("SameGame, 4×3 · 3 colours");
  expect(await exported(page)).toBe(before);
  await player.get("load").click();
  await expectBoard(page, BOARD);
  await player.get("undo-replace").click();
  await expectBoard(page, before);
});

test("a bad paste names its place, and keeps the text and the game", async ({ page }) => {
  await load(page, BOARD);
  const bad = "🟥🟩🟩\n🟥?🟩\n🟩🟩🟥";
  await load(page, bad);
  await player.expectState("error");
  await expect(player.get("status")).toHaveText('Line 2, column 2: "?" is not a cell.');
  await expect(player.get("board-input")).toHaveValue(bad);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Show me" }).click();
  const selected = (area) => area.value.slice(area.selectionStart, area.selectionEnd);
  expect(await player.get("board-input").evaluate(selected)).toBe("?");
  await expectBoard(page, BOARD);
});

test("markup in a paste stays text", async ({ page }) => {
  await load(page, "1,2,3\n1,<b>x</b>,3");
  await expect(player.get("preview")).toContainText('"<b>x</b>" is not a cell');
  await expect(player.get("preview").locator("b")).toHaveCount(0);
});

test("an assumption is stated, and its other reading is one click away", async ({ page }) => {
  await load(page, "0120\n2112");
  await expect(player.get("status")).toContainText("Read 0 as a colour");
  await player.expectTiles(8);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Read 0 as empty" }).click();
  await expectBoard(page, ".12.\n2112");
  await page.getByText("Other ways to read it").click();
  await page.getByRole("button", { name: "Read as columns, from the top" }).click();
  await expect(player.get("status")).toContainText("have fallen");
  await expectBoard(page, ".2\n.1\n11\n22");
});

test("a board goes to its own game, or to the one on show if it suits both", async ({ page }) => {
  await load(page, "2 3\n1H2\n211");
  await expect(player.get("tab-jump")).toHaveAttribute("aria-selected", "true");
  await load(page, BOARD);
  await expectBoard(page, `3 4\n${BOARD}`);
  await page.getByText("Other ways to read it").click();
  await page.getByRole("button", { name: "Read as SameGame" }).click();
  await expect(player.get("tab-samegame")).toHaveAttribute("aria-selected", "true");
  await expectBoard(page, BOARD);
});

test("pasting anywhere loads one board, and offers a choice of several", async ({ page }) => {
  await pasteOnPage(page, BOARD);
  await expectBoard(page, BOARD);
  await pasteOnPage(page, "First\n11\n22\n\nSecond\n121\n212");
  await player.get("board-choice").selectOption({ index: 1 });
  await expectBoard(page, BOARD);
  await player.get("load").click();
  await expectBoard(page, "121\n212");
});

test("files can be opened and dropped, whatever their encoding", async ({ page }) => {
  const buffer = Buffer.from(`\ufeff${BOARD}`, "utf16le");
  await player.get("board-file").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
  await expect(player.get("board-input")).toHaveValue(BOARD);
  await expectBoard(page, BOARD);

  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["BGF2", new Uint8Array([2, 2, 2, 13, 10, 10, 13])], "b.bgf"));
    return data;
  });
  await player.board.dispatchEvent("dragover", { dataTransfer });
  await expect(page.getByText("Drop a board here")).toBeVisible();
  await player.board.dispatchEvent("drop", { dataTransfer });
  await expect(page.getByText("Drop a board here")).toBeHidden();
  await expectBoard(page, "21\n12");
});

test("the largest Jump board opens, and a larger file is refused", async () => {
  const open = (text) =>
    player
      .get("board-file")
      .setInputFiles({ name: "big.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await open(" ".repeat(17 << 20));
  await expect(player.get("status")).toContainText("limit of 16 MB");
  await open(`2000 2000\n${`9${"H".repeat(1999)}\n`.repeat(2000)}`);
  await expect(player.get("preview")).toContainText("Jump, 2000 rows of 2000");
  await expect(player.get("tab-jump")).toHaveAttribute("aria-selected", "true");
  await player.get("copy-link").click();
  await expect(player.get("status")).toContainText("a link holds at most 200");
});

test("every export of a board can be pasted back", async ({ page }) => {
  await player.load(randomRows(7, 6, 5));
  const text = await exported(page);
  for (const form of ["Emoji", "JSON", "Tatham"]) {
    const written = await exported(page, form);
    await load(page, BOARD);
    await load(page, written);
    await expectBoard(page, text);
  }
  await player.get("export").click();
  await expectAccessible(page);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download" }).click();
  expect((await download).suggestedFilename()).toBe("samegame-board.txt");
});

test("pasted moves are replayed and scored, in both games", async ({ page }) => {
  await player.load(SMALL);
  const moves = "1,1 0,1 0,0 0,0 0,0 0,0";
  await load(page, moves);
  await expect(player.get("score")).toHaveText("1008");
  expect(await exported(page, "Moves")).toBe(moves);
  await load(page, "2,0 5,5");
  await expect(player.get("status")).toContainText("column 5: move 2 (5,5) is not on a group");
  await expect(player.get("score")).toHaveText("1008");

  await load(page, "2 3\n11H\n11H");
  await load(page, "R D L");
  await expect(player.get("status")).toHaveText("Replayed 3 moves.");
  expect(await exported(page, "Moves")).toBe("R D L");
});

test("a list of pairs is a board unless it is a long legal game", async ({ page }) => {
  const pairs = (count) => JSON.stringify(Array(count).fill([0, 0]));
  await player.load(["1122".repeat(6)]);
  await player.get("board-input").fill(pairs(3));
  await page.getByRole("button", { name: "Play it as moves instead" }).click();
  await player.expectTiles(18);
  await load(page, pairs(10));
  await player.expectTiles(4);
  await page.getByRole("button", { name: "Read as a board instead" }).click();
  await player.expectTiles(20);
});
