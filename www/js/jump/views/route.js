import { format, t } from "../../i18n/i18n.js";
import { embedded } from "../../library/store.js";
import { announce } from "../../ui/announce.js";
import { button, h, stat } from "../../ui/dom.js";
import { createPlayback } from "../../ui/playback.js";
import { chime } from "../../ui/sound.js";
import { routeScene, stopsOf } from "../board/route-scene.js";
import { endOf } from "../board/scene.js";
import { ENDLESS, indexOf, START, sameCell } from "../cells.js";
import { hintText, playMessage, positionText } from "../play/commentary.js";
import { createEnding } from "../play/ending.js";
import { createJumpList } from "../play/jump-list.js";
import { createPad } from "../play/pad.js";
import { fixedStat, strideOf } from "./parts.js";

/** @import { JumpCell, JumpDirection } from "../../../pkg/gridfall.js" */
/** @import { Scene } from "../board/scene.js" */
/** @import { Context, View } from "./parts.js" */

/** The jumps on offer, each with where it is marked. @param {Context["session"]} session */
function landingsOf({ board, options, coin = START }) {
  return options.map((option) => ({ ...option, from: coin, to: endOf(board, coin, option) }));
}

/**
 * The route so far, green when it is perfect, and the landings on offer.
 * @param {Context["session"]} session
 * @param {(JumpDirection | undefined)[]} marked
 * @returns {Scene}
 */
function sceneOf(session, marked) {
  const { board, game, line, place, shown, closedLap, coin } = session;
  const all = stopsOf(session, game, line.at(-1));
  const stops = shown ? all : all.slice(0, place + 1);
  const falls = shown ? game.over : !coin;
  const route = routeScene(session, { stops, lap: shown ? game.lap : closedLap, falls, place });
  const { looks, arrows, exits = [] } = route;
  // While the game is open, the trail stays behind the choices.
  if (!shown && coin && !closedLap) for (const arrow of arrows) arrow.faint = true;
  if (!shown && !coin && place === session.answer) {
    for (const part of [...arrows, ...exits, ...looks.values()]) part.hue = "good";
  }
  for (const { direction, from, to, lands } of landingsOf(session)) {
    const [isMarked, index] = [marked.includes(direction), indexOf(board, to)];
    if (isMarked) arrows.push({ from, to, hue: lands ? "good" : "idle" });
    if (!lands && !exits.some(({ at }) => sameCell(at, to))) exits.push({ at: to });
    if (!lands || (shown && game.lap && looks.has(index))) continue;
    const badge = looks.get(index)?.badge;
    looks.set(index, { hue: "good", tint: isMarked ? 0.4 : 0.2, ring: true, badge });
  }
  const lap = closedLap?.end === place ? game.path.slice(closedLap.start, place) : undefined;
  const spotlight = Boolean(shown || closedLap);
  return { ...route, spotlight, exits, coin: { at: all[place] ?? START, fallen: !coin, lap } };
}

/**
 * The puzzle itself, and the playback of a solution.
 * @param {Context} context
 * @param {import("../../shell/contract.js").Host} host
 * @param {() => void} another Makes the next puzzle.
 * @returns {View}
 */
export function createRouteView({ session, board, refresh, changed }, host, another) {
  /** The jump that the player points at. @type {JumpDirection | undefined} */
  let pointed;
  /** @type {{ direction: JumpDirection, text: string } | undefined} */
  let hint;
  const { answer, rival } = session;
  const score = stat(t("jump.jumps"), "jump-count");
  const goal = fixedStat(
    t(rival && answer !== ENDLESS ? "jump.toBeat" : "jump.goal"),
    "jump-goal",
    answer === ENDLESS ? t("jump.goal.loop") : format(rival.length || answer),
  );
  const undo = button(t("ui.undo"), () => step(-1), { icon: "undo", testid: "undo", key: "Z" });
  const hinter = button(t("ui.hint"), giveHint, { icon: "hint", testid: "hint", key: "H" });
  const hide = button(t("jump.hide"), () => choose(session.own), { testid: "jump-hide" });
  const pad = createPad(session, { jump, preview });
  const ending = createEnding(session, host, { retry: seek, another });
  const list = createJumpList(session, { seek, choose });
  const playback = createPlayback({ name: "jump", label: t("jump.solution"), onSeek: seek });

  /** Keeps the coin and its next landings in view. @param {Parameters<typeof changed>[0]} [progress] */
  function moved(progress) {
    pointed = hint = undefined;
    const { shown, line, place, coin } = session;
    const next = landingsOf(session).filter(({ direction }) => !shown || direction === line[place]);
    if (coin) board.keepInView([coin, ...next.map(({ to }) => to)]);
    if (!playback.isPlaying()) announce(positionText(session));
    changed(progress);
  }

  /** @param {JumpDirection} direction */
  function jump(direction) {
    if (!session.options.length) return;
    playback.pause();
    session.jump(direction);
    const { result, targets } = session;
    if (result.score === targets.solver) chime(0, 2, 4, 5);
    else chime(result.over ? 0 : 1 + (result.moves % 9));
    moved({ played: true, result, targets: host.record().daily && targets });
  }

  /** @param {number} place */
  function seek(place) {
    session.seek(place);
    moved(session.shown ? {} : { result: session.result.over ? undefined : session.result });
  }

  /** @param {number} stride */
  function step(stride) {
    playback.pause();
    seek(session.place + stride);
  }

  /** @param {string} line */
  function choose(line) {
    playback.pause();
    session.choose(line);
    moved();
  }

  function giveHint() {
    if (!session.options.length || session.shown) return;
    const advice = session.advice();
    hint = { direction: advice.line[0], text: hintText(advice) };
    changed({ helped: true });
  }

  /** @param {JumpDirection | undefined} direction */
  function preview(direction) {
    if (direction === pointed) return;
    pointed = direction;
    refresh();
  }

  /** @param {JumpCell | undefined} cell */
  const directionTo = (cell) => landingsOf(session).find(({ to }) => sameCell(to, cell))?.direction;

  return {
    figures: [score.element, goal],
    actions: [undo, hinter, hide],
    bar: h("div", {}, pad.element, playback.element),
    card: ending.element,
    panel: [list.element],
    render() {
      const { place, line, shown, options } = session;
      score.value.textContent = format(place);
      undo.disabled = place === 0;
      hinter.disabled = !options.length;
      undo.hidden = hinter.hidden = pad.element.hidden = Boolean(shown);
      playback.element.hidden = !shown;
      hide.hidden = !shown || embedded;
      playback.show(place, line.length);
      for (const part of [pad, ending, list]) part.show();
      board.canvas.classList.toggle("pointing", pointed !== undefined);
      return {
        scene: sceneOf(session, [pointed, hint?.direction]),
        message: hint?.text ?? playMessage(session),
        speed: playback.isPlaying() ? playback.speed() : 1,
      };
    },
    arrow: (direction) => (session.shown ? step(strideOf(direction)) : jump(direction)),
    point: (cell) => preview(directionTo(cell)),
    tap(cell) {
      const direction = directionTo(cell);
      if (direction) jump(direction);
    },
    keys: {
      z: () => step(-1),
      y: () => step(1),
      h: giveHint,
      p: () => session.shown && playback.toggle(),
    },
    close: playback.pause,
  };
}
