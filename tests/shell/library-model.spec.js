// Drives the library through long random sequences in two tabs, with no browser.

import { expect, test } from "@playwright/test";
import { restoreBackup, writeBackup } from "../../www/js/library/backup.js";
import { Library } from "../../www/js/library/library.js";
import { createStore } from "../../www/js/library/store.js";

const SEEDS = 25;
const STEPS = 300;

class FakeStorage {
  #isFull = false;
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    if (this.#isFull) throw new Error("full");
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
  fill(isFull) {
    this.#isFull = isFull;
  }
}

/** A board is a number, and a game is the list of things done on it, each with a name of its own. */
const puzzleOf = (board) => ({
  game: board % 2 ? "jump" : "samegame",
  board: { cells: [board], width: 1, columns: 1 },
  moves: [],
});
const gameOf = (first) => ({
  create: ({ board }) => ({ board: board.cells[0], work: [] }),
  first: () => ({ puzzle: puzzleOf(first), as: "new" }),
});

class Tab {
  entries = [{ state: null, fragment: "" }];
  index = 0;
  storage = new FakeStorage();

  constructor(device) {
    this.device = device;
    this.reload();
  }

  get entry() {
    return this.entries[this.index];
  }

  reload() {
    this.library = new Library({
      games: { samegame: gameOf(0), jump: gameOf(1) },
      device: createStore(() => this.device),
      tab: createStore(() => this.storage),
      address: {
        read: () => this.entry,
        write: (how, state, fragment) => {
          if (how === "pushState") this.entries.length = ++this.index;
          this.entries[this.index] = { state: structuredClone(state), fragment };
        },
      },
      readLink: (fragment) => puzzleOf(Number(fragment.slice(1))),
      show: (record) => {
        this.shown = structuredClone(record.data);
      },
      onChange() {},
    });
    this.library.followAddress();
  }
}

function run(seed) {
  let state = seed * 7919;
  const below = (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
  const pick = (list) => list[below(list.length)];
  const device = new FakeStorage();
  const tabs = [new Tab(device), new Tab(device)];
  /** The model: everything that was done and not deleted. */
  const owed = new Set();
  let names = 0;
  const workIn = (libraries) =>
    new Set(libraries.flatMap((library) => library.myGames().flatMap(({ data }) => data.work)));

  function play(tab) {
    tab.shown.work.push(++names);
    owed.add(names);
    const result = { score: below(9), moves: 1, over: below(6) === 0 };
    tab.library.save({ data: structuredClone(tab.shown), played: true, result });
  }
  const visit = ({ library }) => library.openLink(`#${100 + below(6)}`);
  const reload = (tab) => {
    const { board, work } = tab.shown;
    const isThere = tab.library.saved.get(tab.library.current.id);
    tab.reload();
    if (!isThere) return;
    expect(tab.shown.board).toBe(board);
    expect(tab.shown.work).toEqual(expect.arrayContaining(work));
  };

  const actions = [
    play,
    play,
    visit,
    reload,
    ({ library, shown }) => library.save({ data: structuredClone(shown), helped: below(2) === 0 }),
    ({ library }) =>
      library.open({ puzzle: puzzleOf(below(8)), as: "new", resume: below(2) === 0 }),
    ({ library }) => library.chooseKind(pick(["samegame", "jump"])),
    ({ library }) => library.select(pick(library.myGames())?.id),
    ({ library }) => library.catchUp(),
    ({ library }) => library.goBack(),
    ({ library }) => library.adopt(),
    ({ library }) => library.rename(library.current.id, "Mine"),
    function paste({ library }) {
      const puzzle = puzzleOf(below(8));
      owed.add(++names);
      library.open({ puzzle, as: "import", data: { board: puzzle.board.cells[0], work: [names] } });
    },
    function daily({ library }) {
      const daily = { series: "small", date: `2030-01-0${1 + below(3)}` };
      if (!library.resumeDaily(daily)) library.open({ puzzle: puzzleOf(50), as: "new", daily });
    },
    function backOrForward(tab) {
      tab.index = below(tab.entries.length);
      const record = tab.library.saved.get(tab.entry.state.id);
      tab.library.followAddress();
      if (record) expect(tab.shown).toEqual(record.data);
    },
    function remove({ library }) {
      const record = pick(library.myGames());
      if (!record) return;
      const bringBack = library.remove(record.id);
      if (below(2)) bringBack();
      else for (const name of record.data.work) owed.delete(name);
    },
    function fillOrFree({ library }) {
      device.fill(below(3) === 0);
      library.saveUnsaved();
    },
    function lookAroundAndReturn(tab) {
      const record = pick(tab.library.myGames());
      if (!record) return;
      tab.library.select(record.id);
      visit(tab);
      for (let steps = below(6); steps > 0; steps--) pick([visit, play, reload])(tab);
      tab.library.goBack();
      expect(tab.shown).toEqual(record.data);
    },
  ];

  for (let step = 0; step < STEPS; step++) {
    const [tab, action] = [pick(tabs), pick(actions)];
    action(tab);
    const held = workIn(tabs.map(({ library }) => library));
    const where = `seed ${seed}, step ${step}: ${action.name || action}`;
    const lost = [...owed].filter((name) => !held.has(name));
    if (lost.length) throw new Error(`${lost} lost at ${where}`);
    const { fragment } = tab.entry;
    if (fragment && fragment !== `#${tab.shown.board}`)
      throw new Error(`wrong address at ${where}`);
  }

  device.fill(false);
  for (const { library } of tabs) library.saveUnsaved();
  const elsewhere = new Tab(new FakeStorage()).library;
  restoreBackup(elsewhere, writeBackup(new Tab(device).library));
  expect([...workIn([elsewhere])]).toEqual(expect.arrayContaining([...owed]));
  return owed.size;
}

test("no sequence of actions loses a game", () => {
  for (let seed = 1; seed <= SEEDS; seed++) expect(run(seed)).toBeGreaterThan(20);
});
