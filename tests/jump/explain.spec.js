import { FINITE, JumpPlayer, judgesForm, LOOPING } from "../support/jump.js";
import { expect, test } from "../support/test.js";

test("each cell shows its value and whether it is in reach", async ({ page }) => {
  const player = await JumpPlayer.open(page, ["1H11", "3HHH", "HH9H"]);
  await player.view("values");
  await expect(player.get("jump-in-reach")).toHaveText("2");
  await player.expectStatus("Row 1, column 1: 1 + max(0, 1, 0, 0) = 2 jumps left.");
  await player.press("RR");
  await player.expectStatus("= ∞: a loop can be reached. The coin can never get here.");
  await player.hover([1, 1]);
  await player.expectStatus("is a hole");
});

test("the loops can be stepped through, those in reach first", async ({ page }) => {
  const player = await JumpPlayer.open(page, ["2H111", "HHHHH", "HHH11"]);
  await player.view("loops");
  await expect(player.get("jump-loops-in-reach")).toHaveText("1");
  await expect(player.get("jump-loops-out-of-reach")).toHaveText("1");
  await player.expectStatus(
    "3 cells can all reach each other. The shortest loop through row 1, column 3 takes 2 jumps. The coin gets there in 1 jump",
  );
  const [near, far] = [await player.colourAt([0, 4]), await player.colourAt([2, 4])];
  expect(near.red).toBeGreaterThan(near.blue);
  expect(far.blue).toBeGreaterThan(far.red);
  await page.getByRole("button", { name: "Next loop" }).click();
  await player.expectStatus("row 3, column 4. The coin can never get there");
  await player.click([0, 4]);
  await expect(player.get("jump-loop-count")).toHaveText("1 of 2");
});

test("the search plays, steps both ways and scrubs", async ({ page }) => {
  const player = await JumpPlayer.open(page, FINITE);
  const marked = player.get("jump-code").locator("[aria-current]").last();
  await player.view("search");
  await player.press("RR");
  await player.expectStatus("Up from row 1, column 1 ends the game");
  await expect(marked).toContainText("return 0");
  await player.press("RLL");
  await player.expectStatus("Start at the top left");
  await player.get("jump-search-scrub").fill("23");
  await player.expectStatus("Reuse its value, 2");
  await expect(marked).toContainText("return memo[cell]");
  await player.get("jump-search-speed").selectOption("16");
  await player.get("jump-search-play").click();
  await player.expectStatus("1 + 5 = 6 jumps. That is the answer.");
  await expect(player.get("jump-steps")).toHaveText("31");
  await expect(player.get("jump-steps-forgetful")).toHaveText("41");

  await player.load(judgesForm(LOOPING));
  await player.get("jump-search-last").click();
  await player.expectStatus("still on the path. That is a loop");
  await expect(marked).toContainText("answer −1");
});

test("every lesson's board shows its mistake", async ({ page }) => {
  const player = await JumpPlayer.open(page);
  await page.getByText("Lessons: the usual mistakes").click();
  await page.getByRole("button", { name: "Seen before is not a loop" }).click();
  for (const [answers, status] of [
    ["Right: 5Tempting: −1", "Reuse its value"],
    ["Right: 4Tempting: 3", "Reuse its value"],
    ["Right: 6Tempting: 4", "lasts 6 jumps"],
    ["Right: 3Tempting: −1", "can never get there"],
    ["Right: −1Tempting: 6", "the answer is −1"],
    ["Right: 4Tempting: 3", "counting the fall"],
    ["Right: 59Slow without a memo", "That is the answer"],
  ]) {
    await expect(player.get("jump-lesson")).toContainText(answers);
    await player.expectStatus(status);
    await page.getByRole("button", { name: "Next lesson" }).click();
  }
});

test("the answer follows each edit, and every edit can be undone", async ({ page }) => {
  const player = await JumpPlayer.open(page, ["12H9"]);
  const expectAnswer = (answer) =>
    expect(player.get("jump-answer")).toHaveAttribute("data-value", String(answer));
  await player.press("R");
  await player.view("edit");
  await expectAnswer(3);
  await player.click([0, 3]);
  await player.press("2");
  await expectAnswer(-1);
  await page.getByRole("button", { name: "Hole" }).click();
  await expectAnswer(2);
  await page.getByRole("spinbutton", { name: "Rows" }).fill("2");
  await page.keyboard.press("Enter");
  await player.click([1, 0]);
  await player.press("45");
  expect(await player.savedBoard()).toBe(judgesForm(["12HH", "45HH"]));

  await player.press("zzzzz");
  expect(await player.savedBoard()).toBe(judgesForm(["12H9"]));
  await player.view("play");
  await player.expectJumps(1);
});

test("an edit that the rules forbid is refused, with the cause", async ({ page }) => {
  const player = await JumpPlayer.open(page, FINITE);
  await player.view("edit");
  await player.press("h");
  await player.expectStatus("The coin starts on a hole");
  await page.getByRole("spinbutton", { name: "Rows" }).fill("201");
  await page.keyboard.press("Enter");
  await player.expectStatus("from 1 to 200");
  await player.expectState("error");
  expect(await player.savedBoard()).toBe(judgesForm(FINITE));
});
