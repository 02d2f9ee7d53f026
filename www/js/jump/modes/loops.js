import { button, card, h, stat } from "../../ui/dom.js";
import { plural } from "../../ui/words.js";
import { arrowsAlong, sameCell } from "../board/scene.js";
import { cellName, jumps, START } from "../words.js";
import { bar, legend, perBoard, within } from "./mode.js";

/** @import { JumpComponent } from "../../../pkg/gridfall.js" */
/** @import { Look } from "../board/scene.js" */
/** @import { Context, Mode } from "./mode.js" */

/** @param {JumpComponent} component @param {boolean} faint */
function lapArrows({ cycle, reachable }, faint) {
  const hue = reachable ? "loop" : "far";
  return arrowsAlong([...cycle, ...cycle.slice(0, 1)], () => ({ hue, faint }));
}

/** Every strongly connected component, one at a time. @param {Context} context @returns {Mode} */
export function createLoopsMode({ session, board, refresh }) {
  const inReach = stat("In reach", "jump-loops-in-reach");
  const outOfReach = stat("Out of reach", "jump-loops-out-of-reach");
  const count = h("strong", { "data-testid": "jump-loop-count" });
  const back = button("Previous loop", () => step(-1), { icon: "back", kind: "icon" });
  const forward = button("Next loop", () => step(1), { icon: "forward", kind: "icon" });
  const zoom = button("Zoom to it", frame, { kind: "quiet" });
  const foot = h("div", { class: "row jump-stepper" }, back, count, forward, zoom);

  const facts = perBoard(session, () => {
    const components = session.analysis.components();
    const owners = new Int32Array(session.board.cells.length).fill(-1);
    for (const [number, { cells }] of components.entries()) {
      for (const cell of cells) owners[session.indexOf(cell)] = number;
    }
    return { components, owners, reachable: session.analysis.reachable(), chosen: 0 };
  });

  function frame() {
    const { components, chosen } = facts();
    board.frame(components[chosen]?.cycle ?? []);
  }

  /** @param {number} change */
  function step(change) {
    const { length } = facts().components;
    if (length === 0) return;
    facts().chosen = (facts().chosen + change + length) % length;
    if (board.isZoomed()) frame();
    refresh();
  }

  /** @param {number} index @param {Set<number>} lap @returns {Look} */
  function look(index, lap) {
    const { owners, reachable, chosen } = facts();
    const [owner, ghost] = [owners[index] ?? -1, !reachable[index]];
    if (owner < 0) return { ghost };
    const tint = owner === chosen ? 0.3 : 0.13;
    return { ghost, hue: ghost ? "far" : "loop", tint, ring: lap.has(index) };
  }

  /** @param {JumpComponent} component @param {number} lead */
  function describe({ cells, cycle, reachable }, lead) {
    const through = cellName(cycle[0] ?? START);
    const what =
      cells.length > cycle.length
        ? `${plural(cells.length, "cell")} can all reach each other. The shortest loop through ${through} takes ${jumps(cycle.length)}.`
        : `A loop of ${jumps(cycle.length)} through ${through}.`;
    if (!reachable) return `${what} The coin can never get there, so it does not count.`;
    return `${what} ${lead ? `The coin gets there in ${jumps(lead)}` : "The coin starts on it"}, so the answer is −1.`;
  }

  return {
    label: "Loops",
    bar: bar([inReach, outOfReach]),
    foot,
    card: card(
      "Every loop",
      h(
        "p",
        { class: "note" },
        "Cells that can all reach each other form a strongly connected component, and every loop lies inside one. One in reach makes the answer −1.",
      ),
      legend([
        ["loop", "in reach"],
        ["far", "out of reach"],
        ["stroke loop", "a shortest loop"],
        ["stroke dashed", "the way in"],
      ]),
    ),
    render() {
      const { components, chosen } = facts();
      const reached = components.filter(({ reachable }) => reachable).length;
      inReach.value.textContent = String(reached);
      outOfReach.value.textContent = String(components.length - reached);
      const component = components[chosen];
      count.textContent = component ? `${chosen + 1} of ${components.length}` : "No loops";
      back.disabled = forward.disabled = components.length < 2;
      zoom.hidden = !component || Math.max(session.board.rows, session.board.columns) <= 12;
      const lap = new Set(component?.cycle.map((cell) => session.indexOf(cell)));
      const scene = { look: (/** @type {number} */ index) => look(index, lap), arrows: [] };
      const entry = component?.cycle[0];
      if (!entry) return { scene, message: "This board has no loop anywhere, so every game ends." };

      const way = session.analysis.wayTo(entry) ?? [];
      const arrows = [
        ...components.flatMap((other) => (other === component ? [] : lapArrows(other, true))),
        ...arrowsAlong(way, () => ({ hue: "route", dashed: true })),
        ...lapArrows(component, false),
      ];
      const coin = component.reachable ? { at: entry, lap: component.cycle } : { at: START };
      return {
        scene: { ...scene, arrows, coin },
        message: describe(component, way.length - 1),
        speed: 0,
      };
    },
    arrow: (direction) => step(direction === "L" || direction === "U" ? -1 : 1),
    tap(cell) {
      const owner = facts().owners[session.indexOf(cell)] ?? -1;
      if (owner < 0 || !sameCell(cell, within(session.board, cell))) return;
      facts().chosen = owner;
      refresh();
    },
  };
}
