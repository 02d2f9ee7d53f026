import { card, h, stat } from "../../ui/dom.js";
import { capital } from "../../ui/words.js";
import { endOf, sameCell } from "../board/scene.js";
import { answerText, cellName, ENDLESS, jumps, START, valueText } from "../words.js";
import { bar, beside, legend, perBoard, within } from "./mode.js";

/** @import { JumpCell } from "../../../pkg/gridfall.js" */
/** @import { Arrow, Look } from "../board/scene.js" */
/** @import { Context, Mode } from "./mode.js" */

/** Tints are scaled to at least this value, so that a lone 1 does not look like a peak. */
const PALE_RANGE = 9;

/** Every cell's value, and the sum behind any one of them. @param {Context} context @returns {Mode} */
export function createValuesMode({ session, board, refresh }) {
  const answer = stat("Answer", "jump-values-answer");
  const inReach = stat("Cells in reach", "jump-in-reach");
  const facts = perBoard(session, () => {
    const [values, reachable] = [session.analysis.values(), session.analysis.reachable()];
    const most = values.reduce((high, value) => Math.max(high, value), PALE_RANGE);
    return { values, reachable, most, cursor: START };
  });

  /** @param {number} index @returns {Look} */
  function look(index) {
    const { values, reachable, most } = facts();
    const value = values[index] ?? 0;
    const text = valueText(value);
    if (!reachable[index]) return { text, ghost: true };
    if (value === ENDLESS) return { text, hue: "loop", tint: 0.24 };
    return { text, hue: "route", tint: 0.04 + (0.42 * value) / most };
  }

  /** The jumps from a cell, the best ones bold, and the same in words. @param {JumpCell} from */
  function explain(from) {
    const { values, reachable } = facts();
    const value = values[session.indexOf(from)] ?? 0;
    const name = capital(cellName(from));
    if (value === 0) return { arrows: [], message: `${name} is a hole, which is worth 0.` };
    const onward = session.analysis.jumpsFrom(from).map((option) => {
      const worth = (option.target && values[session.indexOf(option.target)]) ?? 0;
      return { to: endOf(session.board, from, option), worth };
    });
    const best = value === ENDLESS ? ENDLESS : value - 1;
    /** @type {Arrow[]} */
    const arrows = onward.map(({ to, worth }) => {
      return { from, to, hue: worth === best ? "good" : "idle", faint: worth !== best };
    });
    const sum = `1 + max(${onward.map(({ worth }) => valueText(worth)).join(", ")})`;
    const outcome = value === ENDLESS ? "∞: a loop can be reached" : `${jumps(value)} left`;
    const remark = reachable[session.indexOf(from)] ? "" : " The coin can never get here.";
    return { arrows, message: `${name}: ${sum} = ${outcome}.${remark}` };
  }

  /** @param {JumpCell | undefined} cell */
  function point(cell) {
    if (!cell || !sameCell(cell, within(session.board, cell))) return;
    if (sameCell(cell, facts().cursor)) return;
    facts().cursor = cell;
    refresh();
  }

  return {
    label: "Values",
    bar: bar([answer, inReach]),
    foot: legend([
      ["route", "jumps left"],
      ["loop", "∞ leads to a loop"],
      ["ghost", "out of reach"],
    ]),
    card: card(
      "Every cell’s value",
      h(
        "p",
        { class: "note" },
        "A cell’s value is the most jumps left from it: one, plus the best of its four landings. A hole or the edge is worth 0. The top left value is the answer.",
      ),
      h("p", { class: "note" }, "Point at a cell, or use the arrow keys, to see its sum."),
    ),
    render() {
      const { reachable, cursor } = facts();
      answer.value.textContent = answerText(session.analysis.answer());
      inReach.value.textContent = String(reachable.reduce((count, one) => count + one, 0));
      const { arrows, message } = explain(cursor);
      return { scene: { look, arrows, cursor }, message };
    },
    point,
    tap: point,
    arrow(direction) {
      point(beside(session.board, facts().cursor, direction));
      board.reveal(facts().cursor);
    },
  };
}
