import { h } from "../ui/dom.js";

/** @param {import("../contract.js").Host} host @returns {import("../contract.js").GameView} */
export function createSameGameView(host) {
  /** @type {import("../contract.js").Puzzle} */
  let puzzle = { game: "samegame", board: { width: 2, height: 1, cells: [0, 0] }, rules: "standard", moves: [] };
  return {
    stage: h("div"),
    solver: h("div"),
    panel: h("div"),
    start() {},
    open(next) {
      puzzle = next;
    },
    puzzle: () => puzzle,
    save: () => null,
    restore() {},
    summary: () => "",
    solve: () => host.status("error", "This game cannot be solved here yet."),
    stop() {},
    hide() {},
    key: () => false,
  };
}
