import { format, t } from "../../i18n/i18n.js";
import { button, h } from "../../ui/dom.js";
import { arrowsAlong, PLAIN } from "../board/scene.js";
import { cellAt, indexOf, named, START, sameCell, within } from "../cells.js";
import { fixedStat, legend, strideOf } from "./parts.js";

/** @import { Look } from "../board/scene.js" */
/** @import { Context, View } from "./parts.js" */

/** @param {"group" | "cell"} unit @param {(stride: number) => void} onStep */
function createStepper(unit, onStep) {
  const count = h("strong", { "data-testid": `jump-loop-${unit}` });
  const [back, forward] = /** @type {const} */ (["back", "forward"]).map((icon, index) =>
    button(t(`jump.loops.${unit}.${icon}`), () => onStep(index ? 1 : -1), { icon, kind: "icon" }),
  );
  return {
    element: h("div", { class: "jump-stepper" }, back, count, forward),
    /** @param {number} index @param {number} total */
    show(index, total) {
      count.textContent = t(`jump.loops.${unit}`, { number: index + 1, total });
      back.disabled = forward.disabled = total < 2;
    },
  };
}

/**
 * The strongly connected groups, and the shortest loop through any of their cells.
 * @param {Context} context
 * @param {number} [step] The chosen cell's index.
 * @returns {View}
 */
export function createLoopsView({ session, board, changed }, step = -1) {
  const { analysis, board: grid } = session;
  const reachable = analysis.reachable();
  const groups = analysis.components().map(({ cells, cycle }) => ({
    entry: indexOf(grid, cycle[0]),
    cells: cells.map((cell) => indexOf(grid, cell)).sort((a, b) => a - b),
  }));
  const owners = new Int32Array(grid.cells.length).fill(-1);
  for (const [number, { cells }] of groups.entries()) for (const at of cells) owners[at] = number;
  const reached = groups.filter(({ entry }) => reachable[entry]).length;
  let chosen = owners[step] >= 0 ? step : (groups[0]?.entry ?? 0);
  const steppers = {
    group: createStepper("group", stepGroup),
    cell: createStepper("cell", stepCell),
  };

  /** @param {number} index */
  function choose(index) {
    chosen = index;
    const lap = analysis.loopThrough(cellAt(grid, chosen));
    if (lap && (board.isZoomed() || board.isSmall())) board.frame(lap);
    changed();
  }

  /** @param {number} stride */
  function stepGroup(stride) {
    const group = groups.at((owners[chosen] + stride) % groups.length);
    if (group) choose(group.entry);
  }

  /** @param {number} stride */
  function stepCell(stride) {
    const cells = groups[owners[chosen]]?.cells;
    if (cells) choose(cells.at((cells.indexOf(chosen) + stride) % cells.length) ?? chosen);
    else stepGroup(1);
  }

  function render() {
    const [cursor, group] = [cellAt(grid, chosen), groups[owners[chosen]]];
    const lap = analysis.loopThrough(cursor) ?? [];
    const onLap = new Set(lap.map((cell) => indexOf(grid, cell)));
    /** @param {number} index @returns {Look} */
    function look(index) {
      const ghost = !reachable[index];
      if (owners[index] < 0) return { ghost };
      const tint = owners[index] === owners[chosen] ? 0.3 : 0.13;
      return { ghost, hue: ghost ? "far" : "loop", tint, ring: onLap.has(index) };
    }
    if (!groups.length) return { scene: { ...PLAIN, look }, message: t("jump.loops.none") };
    if (!group) {
      return { scene: { ...PLAIN, look, cursor }, message: t("jump.loops.off", named(cursor)) };
    }
    steppers.group.show(owners[chosen], groups.length);
    steppers.cell.show(group.cells.indexOf(chosen), group.cells.length);
    const way = analysis.wayTo(cursor);
    const arrows = [
      ...arrowsAlong(way ?? [], () => ({ hue: "route", dashed: true })),
      ...arrowsAlong([...lap, cursor], () => ({ hue: way ? "loop" : "far" })),
    ];
    const reach = !way ? "far" : way.length > 1 ? "near" : "start";
    const sentences = [
      t("jump.loops.shortest", { ...named(cursor), count: lap.length }),
      t(`jump.loops.${reach}`, { count: (way?.length ?? 1) - 1 }),
    ];
    const coin = way ? { at: cursor, lap } : { at: START };
    return { scene: { look, arrows, coin, cursor }, message: sentences.join(" "), speed: 0 };
  }

  return {
    figures: [
      fixedStat(t("jump.loops.inReach"), "jump-loops-in-reach", format(reached)),
      fixedStat(t("jump.outOfReach"), "jump-loops-out-of-reach", format(groups.length - reached)),
    ],
    bar: h(
      "div",
      { class: "jump-steppers", hidden: !groups.length },
      steppers.group.element,
      steppers.cell.element,
    ),
    panel: [
      h("p", { class: "note" }, t("jump.loops.about")),
      legend([
        ["loop", t("jump.loops.inReach")],
        ["far", t("jump.outOfReach")],
        ["stroke loop", t("jump.loops.legend.loop")],
        ["stroke dashed", t("jump.loops.legend.way")],
      ]),
    ],
    render,
    arrow: (direction) => ("LR".includes(direction) ? stepCell : stepGroup)(strideOf(direction)),
    tap: (cell) => sameCell(cell, within(grid, cell)) && choose(indexOf(grid, cell)),
    step: () => chosen,
  };
}
