import { JumpTrace } from "../../../pkg/gridfall.js";
import { clamp } from "../../numbers.js";
import { card, h, stat } from "../../ui/dom.js";
import { createPlayback } from "../../ui/playback.js";
import { capital } from "../../ui/words.js";
import { arrowsAlong, endOf } from "../board/scene.js";
import { cellName, countText, DIRECTIONS, jumps, START } from "../words.js";
import { bar, legend, perBoard } from "./mode.js";

/** @import { JumpStep } from "../../../pkg/gridfall.js" */
/** @import { Look, Scene } from "../board/scene.js" */
/** @import { Context, Mode } from "./mode.js" */

/** Each line of the pseudocode, with the kind of step that it makes. @type {[string, JumpStep["kind"]?][]} */
const CODE = [
  ["value(cell):"],
  ["  if hole or off the board: return 0", "fall"],
  ["  if on the path: stop, answer −1", "cycle"],
  ["  if in the memo: return memo[cell]", "reuse"],
  ["  put cell on the path", "enter"],
  ["  best = max value(each landing)"],
  ["  take cell off the path", "finish"],
  ["  return memo[cell] = 1 + best", "finish"],
];

/** Only the end of a longer path is drawn boldly. */
const BOLD_JUMPS = 10;

/** @param {JumpStep} step @param {boolean} isLast */
function sentence({ kind, cell, jump, value }, isLast) {
  const [place, worth] = [cellName(cell ?? START), value ?? 0];
  if (kind === "finish") {
    const rest = isLast ? "That is the answer." : "Remember that, and step back.";
    return `All four ways from ${place} are tried: it is worth 1 + ${worth - 1} = ${jumps(worth)}. ${rest}`;
  }
  if (!jump) return "Start at the top left, and put that cell on the path.";
  const way = capital(DIRECTIONS[jump[1]].name);
  return {
    fall: `${way} from ${cellName(jump[0])} ends the game: 0 more jumps.`,
    enter: `${way} lands on ${place}, which is new. Put it on the path.`,
    reuse: `${way} lands on ${place}: finished, and not on the path, so no loop. Reuse its value, ${worth}.`,
    cycle: `${way} lands on ${place}, which is still on the path. That is a loop: the answer is −1.`,
  }[kind];
}

/** The solver's own depth-first search, step by step. @param {Context} context @returns {Mode & { skipTo: (kind: JumpStep["kind"] | "end") => void }} */
export function createSearchMode({ session, board, refresh }) {
  const steps = stat("Steps", "jump-steps");
  const forgetful = stat("Without a memo", "jump-steps-forgetful");
  forgetful.element.classList.add("minor");
  const totals = h("p", { class: "note", "data-testid": "jump-totals" });
  const code = CODE.map(([text, kind]) => ({ kind, element: h("li", {}, text) }));
  const playback = createPlayback({
    name: "jump-search",
    label: "The search",
    onSeek: seek,
    stepMs: 1100,
  });
  const recording = perBoard(
    session,
    () => ({ trace: new JumpTrace(session.board), place: 0 }),
    ({ trace }) => trace.free(),
  );
  session.subscribe(playback.pause);

  /** @param {number} place The steps taken. */
  function seek(place) {
    const { trace } = recording();
    recording().place = clamp(place, 0, trace.length);
    const step = recording().place ? trace.step(recording().place - 1) : undefined;
    board.reveal(step?.cell ?? step?.jump?.[0] ?? START);
    refresh();
  }

  /** @param {JumpStep} step @param {import("../../../pkg/gridfall.js").JumpSnapshot} snapshot @returns {Scene} */
  function sceneOf({ kind, cell, jump }, { path, values }) {
    const depths = new Map(path.map((place, depth) => [session.indexOf(place), depth]));
    const subject = cell && session.indexOf(cell);
    const lapFrom = (kind === "cycle" ? depths.get(subject ?? 0) : undefined) ?? path.length;
    const arrows = arrowsAlong(path, (depth) => {
      if (depth >= lapFrom) return { hue: "loop" };
      return { hue: "route", dashed: kind === "cycle", faint: depth < path.length - BOLD_JUMPS };
    });
    const isCrowded = values.length > 36;
    const exits = [];
    const option =
      jump && session.analysis.jumpsFrom(jump[0]).find((way) => way.direction === jump[1]);
    if (option && kind !== "enter") {
      const to = endOf(session.board, jump[0], option);
      const hue = kind === "cycle" ? "loop" : kind === "reuse" ? "good" : "idle";
      arrows.push({ from: jump[0], to, hue });
      if (kind === "fall") exits.push({ at: to });
    }
    /** @param {number} index @returns {Look | undefined} */
    function look(index) {
      const [depth, ring] = [depths.get(index), index === subject];
      if (depth !== undefined)
        return { hue: depth >= lapFrom ? "loop" : "route", tint: 0.26, ring: true };
      return values[index]
        ? { hue: "good", tint: 0.16, badge: String(values[index]), ring, quiet: !ring && isCrowded }
        : undefined;
    }
    const at = path.at(-1);
    return { look, arrows, exits, coin: at && { at } };
  }

  return {
    label: "Search",
    bar: bar([steps, forgetful]),
    foot: playback.element,
    card: card(
      "Depth-first search with a memo",
      h(
        "ol",
        { class: "jump-code", "data-testid": "jump-code" },
        ...code.map(({ element }) => element),
      ),
      legend([
        ["route ring", "on the path"],
        ["good", "finished, with its value"],
      ]),
      totals,
    ),
    render() {
      const { trace, place } = recording();
      const step = place ? trace.step(place - 1) : undefined;
      playback.show(place, trace.length);
      steps.value.textContent = place.toLocaleString("en");
      forgetful.value.textContent = step ? countText(step.withoutMemo) : "0";
      const total = countText(trace.step(trace.length - 1).withoutMemo);
      totals.textContent = `In all, this search takes ${trace.length.toLocaleString("en")} steps. Without the memo it would take ${total} (computed, not run).`;
      for (const { kind, element } of code) {
        element.ariaCurrent = step && kind === step.kind ? "step" : null;
      }
      if (!step) {
        const scene = { look: () => undefined, arrows: [], coin: { at: START } };
        return {
          scene,
          message: "Press play, or step with the arrow keys, to watch the solver search.",
        };
      }
      const scene = sceneOf(step, trace.snapshot(place - 1));
      return { scene, message: sentence(step, place === trace.length), speed: playback.speed() };
    },
    arrow(direction) {
      playback.pause();
      seek(recording().place + (direction === "L" || direction === "U" ? -1 : 1));
    },
    key(key) {
      if (key === "p") (playback.isPlaying() ? playback.pause : playback.play)();
      return key === "p";
    },
    pause: playback.pause,
    /** Goes to the first step of a kind. */
    skipTo(kind) {
      const { trace } = recording();
      let place = 1;
      while (place < trace.length && trace.step(place - 1).kind !== kind) place++;
      seek(place);
    },
  };
}
