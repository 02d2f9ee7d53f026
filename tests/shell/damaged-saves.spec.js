import { Player } from "../support/samegame.js";
import { expect, test } from "../support/test.js";

const PUZZLES = [
  {
    game: "samegame",
    board: { width: 3, height: 2, cells: [0, 0, 1, 2, 2, 1] },
    rules: "pairs",
    moves: [
      [0, 0],
      [2, 0],
    ],
  },
  { game: "jump", board: { rows: 2, columns: 2, cells: [1, 1, 1, 0] }, moves: ["R", "L", "D"] },
];

/** Runs in the page: shows a save with each of its values swapped for each odd one. */
async function showDamaged(puzzle) {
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
  const game = Object.values(await import(`/js/${puzzle.game}/game.js`)).find(
    (value) => value.createView,
  );
  const view = game.createView(new Proxy({}, { get: () => () => ({}) }));
  if (puzzle.game === "jump") puzzle.board.cells = Uint8Array.from(puzzle.board.cells);
  const sound = JSON.parse(JSON.stringify(game.create({ ...puzzle, place: 1 })));
  const shown = () => JSON.stringify(view.sharing());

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
    view.show({ data: sound });
    view.enter("play");
    const before = shown();
    try {
      view.show({ data });
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError || shown() !== before)
        outcome.faults.push(`${error} for ${JSON.stringify(data)}`);
      outcome.refused++;
      continue;
    }
    view.enter("play");
    game.describe({ data });
    game.thumbnail({ data });
    outcome.accepted++;
  }
  return outcome;
}

for (const puzzle of PUZZLES) {
  test(`a damaged ${puzzle.game} save is taken whole or refused with the game unchanged`, async ({
    page,
  }) => {
    await Player.open(page);
    const { accepted, refused, faults } = await page.evaluate(showDamaged, puzzle);
    expect(faults).toEqual([]);
    expect(Math.min(accepted, refused)).toBeGreaterThan(10);
  });
}
