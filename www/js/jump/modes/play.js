import { announce } from "../../ui/announce.js";
import { button, h, stat } from "../../ui/dom.js";
import { createPlayback } from "../../ui/playback.js";
import { routeScene, stopsOf } from "../board/route.js";
import { endOf, sameCell } from "../board/scene.js";
import { hintText, playMessage, positionText } from "../play/commentary.js";
import { createPad } from "../play/pad.js";
import { createResult } from "../play/result.js";
import { createTries } from "../play/tries.js";
import { ENDLESS, START } from "../words.js";
import { bar } from "./mode.js";

/** @import { JumpCell, JumpDirection } from "../../../pkg/gridfall.js" */
/** @import { Scene } from "../board/scene.js" */
/** @import { Context, Mode } from "./mode.js" */

/**
 * The puzzle itself, and the playback of a solution.
 * @param {Context} context
 * @param {{ choose: () => void, another: () => void }} puzzles
 * @returns {Mode}
 */
export function createPlayMode({ session, board, host, refresh }, puzzles) {
  const score = stat("Jumps", "jump-count");
  const goal = stat("Goal", "jump-goal");
  goal.element.classList.add("minor");
  const buttons = {
    undo: button("Undo", undo, { icon: "undo", kind: "icon", testid: "undo", title: "Undo (Z)" }),
    redo: button("Redo", redo, { icon: "redo", kind: "icon", testid: "redo", title: "Redo (Y)" }),
    hint: button("Hint", giveHint, { icon: "hint", testid: "hint", title: "Hint (H)" }),
    next: button("New puzzle", puzzles.choose, {
      icon: "plus",
      testid: "new-game",
      title: "New puzzle (N)",
    }),
  };
  /** @param {JumpDirection} direction */
  const jump = (direction) => session.jump(direction);
  const pad = createPad(session, { jump, preview });
  const result = createResult(session, puzzles.another);
  const tries = createTries(session);
  const playback = createPlayback({
    name: "jump",
    label: "The solution",
    onSeek: (place) => session.seek(place),
  });
  /** The jump that the player points at. @type {JumpDirection | undefined} */
  let pointed;
  /** @type {{ direction: JumpDirection, text: string } | undefined} */
  let hint;

  session.subscribe((change) => {
    pointed = hint = undefined;
    if (change !== "seek" || !session.shown) playback.pause();
    if (change === "board" || change === "edit" || change === "mode") return;
    for (const { target } of session.options) if (target && !session.shown) board.reveal(target);
    if (session.coin) board.reveal(session.coin);
    if (!playback.isPlaying()) announce(positionText(session));
  });

  function undo() {
    playback.pause();
    if (session.place > 0) session.seek(session.place - 1);
    else if (canUndo()) host.undoReplace();
  }

  /** A run of undos stops at the start of a board that has been played on. */
  function canUndo() {
    return session.place > 0 || (session.lines.line === "" && host.canUndoReplace());
  }

  function redo() {
    playback.pause();
    session.seek(session.place + 1);
  }

  function giveHint() {
    playback.pause();
    const advice = session.advice();
    const [direction] = advice.line;
    if (!direction || session.closedLap) return;
    hint = { direction, text: hintText(advice, direction) };
    refresh();
  }

  /** @param {JumpDirection | undefined} direction */
  function preview(direction) {
    if (direction === pointed) return;
    pointed = direction;
    refresh();
  }

  /** The jumps on offer, each with where it is marked. */
  function landings() {
    const from = session.coin ?? START;
    return session.options.map((option) => ({
      ...option,
      from,
      to: endOf(session.board, from, option),
    }));
  }

  /** @param {JumpCell | undefined} cell */
  const directionTo = (cell) => landings().find(({ to }) => sameCell(to, cell))?.direction;

  /** The route so far, green when it is perfect, and the landings on offer. @returns {Scene} */
  function scene() {
    const { game, lines, place, shown, closedLap, coin } = session;
    const all = stopsOf(session, game, lines.line.at(-1));
    const stops = shown ? all : all.slice(0, place + 1);
    const falls = shown ? game.over : !coin;
    const route = routeScene(session, { stops, lap: shown ? game.lap : closedLap, falls, place });
    const { looks, arrows, exits = [] } = route;
    // While the game is open, the trail stays behind the choices.
    if (!shown && coin && !closedLap) for (const arrow of arrows) arrow.faint = true;
    if (!shown && !coin && place === session.analysis.answer()) {
      for (const part of [...arrows, ...exits, ...looks.values()]) part.hue = "good";
    }
    for (const { direction, from, to, lands } of landings()) {
      const chosen = direction === pointed || direction === hint?.direction;
      if (chosen) arrows.push({ from, to, hue: lands ? "good" : "idle" });
      if (!lands && !exits.some(({ at }) => sameCell(at, to))) exits.push({ at: to });
      if (!lands || (shown && game.lap && looks.has(session.indexOf(to)))) continue;
      const { badge } = looks.get(session.indexOf(to)) ?? {};
      looks.set(session.indexOf(to), { hue: "good", tint: chosen ? 0.4 : 0.2, ring: true, badge });
    }
    const lap = closedLap?.end === place ? game.path.slice(closedLap.start, place) : undefined;
    return {
      ...route,
      spotlight: shown || closedLap !== null,
      exits,
      coin: { at: all[place] ?? START, fallen: !coin, lap },
    };
  }

  /** @type {Record<string, (() => void) | undefined>} */
  const shortcuts = {
    z: undo,
    y: redo,
    h: giveHint,
    p: () => session.shown && (playback.isPlaying() ? playback.pause() : playback.play()),
  };

  return {
    label: "Play",
    bar: bar([score, goal], Object.values(buttons)),
    foot: h("div", {}, pad.element, result.element, playback.element),
    card: tries.element,
    render() {
      const { place, lines, shown, rival } = session;
      const ended = session.options.length === 0;
      const answer = session.analysis.answer();
      score.value.textContent = String(place);
      goal.name.textContent = rival && answer !== ENDLESS ? "To beat" : "Goal";
      goal.value.textContent = answer === ENDLESS ? "Loop" : String(rival.length || answer);
      buttons.undo.disabled = !canUndo();
      buttons.redo.disabled = place === lines.line.length;
      buttons.hint.disabled = ended;
      pad.show(!shown && !ended, hint?.direction);
      result.show(!shown && ended);
      tries.show();
      playback.element.hidden = !shown;
      playback.show(place, lines.line.length);
      board.canvas.classList.toggle("pointing", pointed !== undefined);
      const speed = playback.isPlaying() ? playback.speed() : 1;
      return { scene: scene(), message: hint?.text ?? playMessage(session), speed };
    },
    arrow: jump,
    point: (cell) => preview(directionTo(cell)),
    tap(cell) {
      const direction = directionTo(cell);
      if (direction) jump(direction);
    },
    key(key) {
      shortcuts[key]?.();
      return Object.hasOwn(shortcuts, key);
    },
    pause: playback.pause,
  };
}
