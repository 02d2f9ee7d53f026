import { format, t } from "../../i18n/i18n.js";
import { h } from "../../ui/dom.js";
import { endOf } from "../board/scene.js";
import { answerText, cellAt, DIRECTIONS, ENDLESS, indexOf, named, within } from "../cells.js";
import { fixedStat, legend } from "./parts.js";

/** @import { JumpCell } from "../../../pkg/gridfall.js" */
/** @import { Arrow, Look } from "../board/scene.js" */
/** @import { Context, View } from "./parts.js" */

/** Tints are scaled to at least this value, so that a lone 1 does not look like a peak. */
const PALE_RANGE = 9;

/** @param {number} value */
const valueText = (value) => (value === ENDLESS ? "∞" : String(value));

/** Every cell's value, and the sum behind any one of them. @param {Context} context @returns {View} */
export function createValuesView({ session, board, refresh }, step = 0) {
  const { analysis, board: grid } = session;
  const [values, reachable] = [analysis.values(), analysis.reachable()];
  const most = values.reduce((high, value) => Math.max(high, value), PALE_RANGE);
  const inReach = reachable.reduce((count, one) => count + one, 0);
  let cursor = within(grid, cellAt(grid, step));

  /** @param {number} index @returns {Look} */
  function look(index) {
    const text = valueText(values[index]);
    if (!reachable[index]) return { text, ghost: true };
    if (values[index] === ENDLESS) return { text, hue: "loop", tint: 0.24 };
    return { text, hue: "route", tint: 0.04 + (0.42 * values[index]) / most };
  }

  /** The jumps from the cursor, the best ones bold, and the same in words. */
  function explain() {
    const value = values[indexOf(grid, cursor)];
    if (value === 0) return { arrows: [], message: t("jump.values.hole", named(cursor)) };
    const onward = analysis.jumpsFrom(cursor).map((option) => ({
      to: endOf(grid, cursor, option),
      worth: option.target ? values[indexOf(grid, option.target)] : 0,
    }));
    const best = value === ENDLESS ? ENDLESS : value - 1;
    /** @type {Arrow[]} */
    const arrows = onward.map(({ to, worth }) => {
      return { from: cursor, to, hue: worth === best ? "good" : "idle", faint: worth !== best };
    });
    const sum = `1 + max(${onward.map(({ worth }) => valueText(worth)).join(", ")})`;
    const key = value === ENDLESS ? "jump.values.endless" : "jump.values.sum";
    const sentences = [t(key, { ...named(cursor), sum, count: value })];
    if (!reachable[indexOf(grid, cursor)]) sentences.push(t("jump.values.unreached"));
    return { arrows, message: sentences.join(" ") };
  }

  /** @param {JumpCell | undefined} cell */
  function point(cell) {
    if (!cell || indexOf(grid, within(grid, cell)) === indexOf(grid, cursor)) return;
    cursor = within(grid, cell);
    refresh();
  }

  return {
    figures: [
      fixedStat(t("jump.answer"), "jump-values-answer", answerText(session.answer)),
      fixedStat(t("jump.values.inReach"), "jump-in-reach", format(inReach)),
    ],
    bar: legend([
      ["route", t("jump.values.legend.left")],
      ["loop", t("jump.values.legend.loop")],
      ["ghost", t("jump.outOfReach")],
    ]),
    panel: [h("p", { class: "note" }, t("jump.values.about"))],
    render() {
      const { arrows, message } = explain();
      return { scene: { look, arrows, cursor }, message };
    },
    point,
    tap: point,
    arrow(direction) {
      const [down, across] = DIRECTIONS[direction].step;
      point([cursor[0] + down, cursor[1] + across]);
      board.reveal(cursor);
    },
    step: () => indexOf(grid, cursor),
  };
}
