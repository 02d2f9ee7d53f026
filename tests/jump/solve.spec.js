import { readFileSync } from "node:fs";
import { gridfall, sharedData } from "../support/files.js";
import { FINITE, JumpPlayer, judgesForm, LOOPING } from "../support/jump.js";
import { expect, test } from "../support/test.js";

test("a longest game plays back, and can be taken over", async ({ page }) => {
  const player = await JumpPlayer.open(page, FINITE);
  await expect(player.get("jump-answer")).not.toHaveAttribute("data-value");
  expect(await player.solve()).toBe(6);
  await expect(player.get("move-list")).toHaveText("1→2←3↓4←5→6↑");
  await player.get("jump-speed").selectOption("16");
  await player.get("jump-play").click();
  await player.expectJumps(6);
  await player.expectState("done");
  await player.get("jump-scrub").fill("1");
  await player.press("R");
  await expect(player.get("jump-result")).toContainText("2 of 6 jumps");
  await player.expectState("idle");
});

test("Solve goes on from here, and still gives the board's answer", async ({ page }) => {
  const player = await JumpPlayer.open(page, FINITE);
  await player.press("D");
  expect(await player.solve()).toBe(6);
  await player.expectStatus("can last 3 jumps at most");
  await player.expectJumps(1);
  await player.get("jump-solve-start").click();
  await player.expectStatus("The longest game lasts 6 jumps");
});

test("a loop differs from the way in, and the coin goes round it", async ({ page }) => {
  const player = await JumpPlayer.open(page, LOOPING);
  expect(await player.solve()).toBe(-1);
  await player.expectStatus("After 2 jumps the coin is on a loop of 4");
  const moving = await player.picture();
  await expect.poll(() => player.picture()).not.toBe(moving);

  await page.emulateMedia({ reducedMotion: "reduce" });
  const [way, loop] = [await player.colourAt([0, 0]), await player.colourAt([2, 1])];
  expect(way.blue).toBeGreaterThan(way.red);
  expect(loop.red).toBeGreaterThan(loop.blue);
  await page.getByRole("button", { name: "Hide the solution" }).click();
  await player.expectJumps(0);
});

test("the page says what each mistake would print", async ({ page }) => {
  const player = await JumpPlayer.open(page, FINITE);
  await player.solve();
  await page.getByText("Did your program get something else?").click();
  const faults = player.get("jump-faults").getByRole("listitem");
  await expect(faults).toContainText([
    /^−1.*seen before/,
    /^4.*second time/,
    /^4.*breadth/,
    /^5.*last jump/,
  ]);

  await player.load(gridfall("generate jump --size 50x50 --difficulty medium --seed 1".split(" ")));
  await player.solve();
  await expect(faults).toContainText([/no memo: ≈ \d\.\d × 10.. steps/, /up to 1250 calls deep/]);
});

test("a bad paste keeps the game, and its message outlasts pointing", async ({ page }) => {
  const player = await JumpPlayer.open(page, FINITE);
  await player.press("R");
  await player.get("board-input").fill("2 2\n12\n1?");
  await player.get("load").click();
  await player.hover([0, 1]);
  await player.expectState("error");
  await player.expectJumps(1);
});

test("a link carries the board, the solution and the place in it", async ({ page, browser }) => {
  const player = await JumpPlayer.open(page, FINITE);
  await player.solve();
  await player.press("yy");
  await player.get("copy-link").click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const visitor = new JumpPlayer(await browser.newPage());
  await visitor.page.goto(link);
  await visitor.expectJumps(2);
  await visitor.get("jump-last").click();
  await visitor.expectJumps(6);
  await visitor.page.close();
});

test("200×200 is drawn, and a larger board is answered in words", async ({ page }) => {
  const player = await JumpPlayer.open(page, Array(200).fill("1".repeat(200)));
  expect(await player.solve()).toBe(-1);
  await player.load(judgesForm([`2H3${"H".repeat(198)}`]));
  await expect(player.board).toBeHidden();
  expect(await player.solve()).toBe(2);
  await expect(player.get("jump-oversize")).toContainText("last jump is from row 1, column 3");
  await player.get("undo-replace").click();
  await expect(player.board).toBeVisible();
  await expect(player.get("jump-goal")).toHaveText("Loop");
});

test("outside boards get their known answers in the page", async ({ page }) => {
  const file = sharedData("jump/cases.json");
  test.skip(!file, "../shared/data is missing");
  const player = await JumpPlayer.open(page);
  const cases = JSON.parse(readFileSync(file, "utf8"));
  const answers = await player.board.evaluate(
    async (_, inputs) => {
      const get = (testid) => document.querySelector(`[data-testid=${testid}]`);
      const found = [];
      for (const input of inputs) {
        get("board-input").value = input;
        get("board-input").dispatchEvent(new Event("input"));
        get("load").click();
        while (get("jump-answer").dataset.value) await new Promise(requestAnimationFrame);
        get("solve").click();
        found.push(Number(get("jump-answer").dataset.value));
      }
      return found;
    },
    cases.map(({ input }) => input),
  );
  expect(answers).toEqual(cases.map(({ expected }) => expected));
});
