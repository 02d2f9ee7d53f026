import { Player } from "../support/samegame.js";
import { expect, test } from "../support/test.js";

const GAMES = {
  samegame: {
    create: "createSameGameView",
    puzzle: {
      board: { width: 3, height: 2, cells: [0, 0, 1, 2, 2, 1] },
      rules: "pairs",
      moves: [
        [0, 0],
        [2, 0],
      ],
    },
  },
  jump: {
    create: "createJumpView",
    puzzle: { board: { rows: 2, columns: 2, cells: [1, 1, 1, 0] }, moves: ["R", "L", "D"] },
  },
};

/** Runs in the page: restores a save with each of its values swapped for each odd one. */
async function restoreDamaged([game, { create, puzzle }]) {
  const odd = [
    null,
    true,
    -1,
    0,
    1,
    0.5,
    65,
    2 ** 32,
    1e300,
    "",
    "U",
    "9",
    "<b>",
    [],
    [[]],
    [-1],
    {},
  ];
  const host = new Proxy({}, { get: () => () => {} });
  const view = (await import(`/js/${game}/view.js`))[create](host);
  const cells = game === "jump" ? Uint8Array.from(puzzle.board.cells) : puzzle.board.cells;
  view.open({ ...puzzle, game, board: { ...puzzle.board, cells }, place: 1 });
  const sound = JSON.parse(JSON.stringify(view.save()));

  function* damaged(value) {
    yield* odd;
    if (typeof value !== "object" || value === null) return;
    for (const key of Object.keys(value)) {
      for (const part of damaged(value[key]))
        yield Object.assign(structuredClone(value), { [key]: part });
    }
  }

  const outcome = { accepted: 0, refused: 0, faults: [] };
  for (const data of damaged(sound)) {
    view.restore(sound);
    const before = JSON.stringify(view.puzzle());
    try {
      view.restore(data);
    } catch (error) {
      const isClean =
        !(error instanceof WebAssembly.RuntimeError) && JSON.stringify(view.puzzle()) === before;
      if (!isClean) outcome.faults.push(`${error} for ${JSON.stringify(data)}`);
      outcome.refused++;
      continue;
    }
    view.summary();
    view.restore(JSON.parse(JSON.stringify(view.save())));
    outcome.accepted++;
  }
  return outcome;
}

for (const entry of Object.entries(GAMES)) {
  test(`a damaged ${entry[0]} save is taken whole or refused with the game unchanged`, async ({
    page,
  }) => {
    await Player.open(page);
    const { accepted, refused, faults } = await page.evaluate(restoreDamaged, entry);
    expect(faults).toEqual([]);
    expect(Math.min(accepted, refused)).toBeGreaterThan(10);
  });
}
