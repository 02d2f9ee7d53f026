import { copyLink, expectBoard, exported, load } from "../support/exchange.js";
import { gridfall } from "../support/files.js";
import { Player, randomRows, SMALL, SMALL_GAME } from "../support/samegame.js";
import { expect, expectAccessible, test } from "../support/test.js";

const [FIRST, SECOND] = ["112\n221", "1233\n1223"];
const fragment = (board, ...flags) => gridfall(["link", "-", ...flags], board);

/** Opens a link as someone who has never been here. */
async function visit(browser, link) {
  const page = await (await browser.newContext()).newPage();
  await page.goto(link);
  return new Player(page);
}

test("a link carries the rules, the moves and the place", async ({ page, browser }) => {
  const player = await Player.open(page);
  const moves = SMALL_GAME.join(" ");
  await load(page, `Rules: pairs\n${SMALL.join("\n")}\nMoves: ${moves}`);
  await player.get("undo").click();
  const link = await copyLink(page);
  const native = fragment(
    SMALL.join("\n"),
    "--rules",
    "pairs",
    "--moves",
    await exported(page, "Moves"),
    "--at",
    "5",
  );
  expect(new URL(link).hash).toBe(native);

  const visitor = await visit(browser, link);
  await expect(visitor.get("score")).toHaveText("32");
  await visitor.get("redo").click();
  await expect(visitor.get("score")).toHaveText("38");
  await visitor.page.context().close();
});

test("a Jump link opens Jump with its moves", async ({ page }) => {
  const link = fragment("2 3\n11H\n11H", "--moves", "R D L U R");
  await page.goto(`/${link}`);
  await expect(page.getByTestId("tab-jump")).toHaveAttribute("aria-selected", "true");
  expect(await exported(page, "Moves")).toBe("R D L U R");
  expect(new URL(await copyLink(page)).hash).toBe(link);
});

test("the puzzle, a score to beat and the solution are three links", async ({ page }) => {
  const player = await Player.open(page, SMALL);
  await player.get("share").click();
  await expect(page.getByRole("button", { name: "Beat my score" })).toBeDisabled();
  await page.keyboard.press("Escape");
  await load(page, SMALL_GAME.join(" "));
  await player.get("share").click();
  await expectAccessible(page);
  const links = [];
  for (const name of ["The puzzle", "Beat my score", "The full solution"]) {
    await page.getByRole("button", { name }).click();
    links.push(await player.get("share-link").inputValue());
  }
  await page.keyboard.press("Escape");

  const opened = [];
  for (const link of links) {
    await page.goto(link);
    await player.expectTiles(18);
    const showsTarget = (await page.locator("#stage").innerText()).includes("1008");
    opened.push([(await exported(page, "Moves")) !== "", showsTarget]);
  }
  expect(opened).toEqual([
    [false, false],
    [false, true],
    [true, false],
  ]);
});

test("a reload resumes play from a link", async ({ page }) => {
  const player = new Player(page);
  await page.goto(`/${fragment(SMALL.join("\n"), "--moves", "2,0", "--at", "0")}`);
  await player.get("redo").click();
  await player.expectTiles(14);
  await page.reload();
  await player.expectTiles(14);

  await load(page, FIRST);
  expect(new URL(page.url()).hash).toBe("");
  await page.reload();
  await expectBoard(page, FIRST);
});

test("Back and Forward move between links and the visitor's own game", async ({ page }) => {
  const player = await Player.open(page, SMALL);
  await load(page, "2,0");
  await page.goto(`/${fragment(FIRST)}`);
  await expectBoard(page, FIRST);
  await page.goto(`/${fragment(SECOND)}`);
  await expectBoard(page, SECOND);
  await page.goBack();
  await expectBoard(page, FIRST);
  await page.goBack();
  await player.expectTiles(14);
  await page.goForward();
  await page.goForward();
  await expectBoard(page, SECOND);
});

test("a cut or altered link is refused, and the game survives", async ({ page }) => {
  const player = await Player.open(page, SMALL);
  const link = fragment(FIRST);
  await page.goto(`/${link.slice(0, -1)}`);
  await expect(player.get("status")).toContainText("cut short");
  await player.expectState("error");
  await player.expectTiles(18);

  await page.goto("about:blank");
  await page.goto(`/${link.replace("A", "B")}`);
  await expect(player.get("status")).toContainText("altered");
  await player.expectTiles(18);
});

test("a link that is too long for chat comes with a warning", async ({ page }) => {
  const player = await Player.open(page, randomRows(64, 64, 20));
  expect((await copyLink(page)).length).toBeGreaterThan(2000);
  await expect(player.get("status")).toContainText("too long for most chat apps");
});

test("without the clipboard, the link is shown to copy by hand", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "clipboard", { value: undefined }),
  );
  const player = await Player.open(page, FIRST.split("\n"));
  await player.get("copy-link").click();
  expect(await player.get("share-link").inputValue()).toContain(fragment(FIRST));
});
