import { Player, SMALL, SMALL_GAME } from "../support/samegame.js";
import { expect, test } from "../support/test.js";

/** A game as the first release stored it. Every later one must read it. */
const STORED = {
  id: "1",
  revision: "1",
  savedAt: 1,
  played: true,
  summary: "6×1, score 0 after 1 move",
  data: {
    history: {
      version: 1,
      width: 6,
      height: 1,
      cells: [0, 0, 1, 1, 0, 0],
      rules: "pairs",
      nodes: [
        [0, [2, 0]],
        [1, [0, 0]],
      ],
      end: 2,
      place: 1,
      known: [],
    },
    rival: [
      [0, 0],
      [0, 0],
      [0, 0],
    ],
    palette: ["#102030", "#f0e0d0"],
  },
};

function store(page, entries) {
  return page.addInitScript((entries) => {
    for (const [key, text] of Object.entries(entries))
      localStorage.setItem(`gridfall.1.${key}`, text);
  }, entries);
}

test("the game and the settings outlive the tab", async ({ page, context }) => {
  const player = await Player.open(page, SMALL);
  await player.choose({ time: "15" });
  await page.getByRole("button", { name: "Light or dark" }).click();
  await player.click(...SMALL_GAME.slice(0, 2));
  await page.close();

  const later = await Player.open(await context.newPage());
  await expect(later.get("score")).toHaveText("5");
  await expect(later.get("time")).toHaveValue("15");
  await expect(later.page.locator("html")).toHaveAttribute("data-theme", "dark");
  await later.get("undo").click();
  await later.expectTiles(14);
});

test("a game in the first stored format is resumed", async ({ page }) => {
  await store(page, { "game.samegame.1": JSON.stringify(STORED) });
  const player = await Player.open(page);
  await expect(player.get("goal")).toHaveText("6");
  await player.get("redo").click();
  await expect(player.get("score")).toHaveText("14");
});

test("damaged storage gives way to the last sound game", async ({ page }) => {
  const damaged = (data) => JSON.stringify({ ...STORED, savedAt: 9, data });
  await store(page, {
    "game.samegame.1": JSON.stringify(STORED),
    "game.samegame.2": "{not json",
    "game.samegame.3": damaged(null),
    "game.samegame.4": damaged({ history: { ...STORED.data.history, nodes: [[0, [9, 9]]] } }),
    "game.samegame.5": damaged({ ...STORED.data, rival: [["a"]] }),
    "setting.game": "7",
    "setting.solver.seconds": '"soon"',
  });
  const player = await Player.open(page);
  await expect(player.get("score")).toHaveText("2");
  await expect(player.get("time")).toHaveValue("4.5");
});

test("New game and Load can be undone", async ({ page }) => {
  const player = await Player.open(page, SMALL);
  await player.click(SMALL_GAME[0]);
  await player.newGame("Tiny");
  await player.expectTiles(30);
  await player.get("undo-replace").click();
  await player.expectTiles(14);

  await player.load(["AAB", "ABB"]);
  await player.get("undo").click();
  await player.expectTiles(14);
  await player.get("undo").click();
  await player.expectTiles(18);
  await expect(player.get("undo")).toBeDisabled();
});

test("a game in play outlasts many new boards and a reload", async ({ page }) => {
  const player = await Player.open(page, SMALL);
  await player.click(SMALL_GAME[0]);
  for (let width = 2; width < 20; width++)
    await player.load(["A".repeat(width), "B".repeat(width)]);
  await page.reload();
  await page.getByRole("button", { name: "Recent games" }).click();
  await page.getByRole("button", { name: "6×3, score 4 after 1 move" }).click();
  await player.expectTiles(14);
});

test("two tabs that play on from one game each keep their own", async ({ page, context }) => {
  const first = await Player.open(page, SMALL);
  const second = await Player.open(await context.newPage());
  second.height = SMALL.length;
  await first.click([2, 0]);
  await expect
    .poll(() => second.page.evaluate(() => JSON.stringify(localStorage)))
    .toContain("score 4");
  await second.click([0, 0]);
  await Promise.all([first.page.reload(), second.page.reload()]);
  await first.expectTiles(14);
  await second.expectTiles(16);

  const third = await Player.open(await context.newPage());
  await third.page.getByRole("button", { name: "Recent games" }).click();
  await expect(
    third.page.getByRole("button", { name: /^6×3, score [04] after 1 move/ }),
  ).toHaveCount(2);
});

const FAULTS = {
  denied: () => {
    for (const area of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};

for (const [name, fault] of Object.entries(FAULTS)) {
  test(`with storage ${name}, play goes on and the page says so`, async ({ page }) => {
    await page.addInitScript(fault);
    const player = await Player.open(page, SMALL);
    await player.click(...SMALL_GAME);
    await expect(page.getByText("the game is not being saved")).toBeVisible();
    await player.newGame("Tiny");
    await player.get("undo-replace").click();
    await expect(player.get("score")).toHaveText("1008");
  });
}
