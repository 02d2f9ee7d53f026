import { t } from "../../i18n/i18n.js";
import { button, h } from "../../ui/dom.js";
import { beginsWith } from "../session.js";
import { swatch } from "../tiles.js";
import { cellName, groupName, standing } from "../words.js";

/**
 * For someone copying a solution into another app: the board alone, with the next group marked,
 * on a screen that stays awake.
 * @param {import("../session.js").Session} session
 * @param {import("../board/board.js").Board} board
 * @param {{ solve: () => Promise<void>, importPicture: (onLoad: () => void) => void, onToggle: () => void }} actions
 */
export function createFollowAlong(session, board, actions) {
  const instruction = h("p", { "data-testid": "follow-step", "aria-live": "polite" });
  const back = button(t("follow.back"), () => session.seek(session.place - 1), {
    icon: "back",
    kind: "icon",
  });
  const next = button("", advance, { kind: "primary", testid: "follow-next" });
  const opener = button(t("follow.title"), start, {
    icon: "phone",
    testid: "follow",
    title: t("follow.note"),
  });
  const element = h(
    "div",
    { class: "guide", role: "group", "aria-label": t("follow.title"), hidden: true },
    h(
      "div",
      { class: "card-title" },
      instruction,
      button(t("follow.stop"), stop, { icon: "close", kind: "icon", testid: "follow-stop" }),
    ),
    h("div", { class: "buttons" }, back, next),
    button(t("follow.different"), () => actions.importPicture(start), {
      icon: "image",
      kind: "quiet",
      testid: "follow-different",
    }),
  );
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let wakeLock;
  let isSolving = false;
  const isOn = () => !element.hidden;

  function solutionAhead() {
    const { solution } = session.notes;
    return solution && beginsWith(solution, session.position.moves) ? solution : undefined;
  }

  /** A browser may refuse, and lets go whenever the user turns to the other app. */
  function keepAwake() {
    if (isOn() && !document.hidden)
      wakeLock = navigator.wakeLock?.request("screen").catch(() => undefined);
  }

  /** @param {boolean} on */
  function toggle(on) {
    if (on === isOn()) return;
    element.hidden = !on;
    document.body.classList.toggle("following", on);
    keepAwake();
    if (!on) wakeLock?.then((lock) => lock?.release());
    actions.onToggle();
  }

  function start() {
    if (session.position.over) session.seek(0);
    toggle(true);
    // An iPhone has no full screen for pages; there the board still fills the window.
    document.documentElement.requestFullscreen?.().catch(() => {});
    carryOn();
  }

  /** Solves first, unless the solver's game passes through here. @returns {Promise<void>} */
  async function carryOn() {
    if (isSolving) return;
    const { moves, over } = session.position;
    if (!over && !solutionAhead()) {
      isSolving = true;
      show();
      await actions.solve();
      isSolving = false;
      if (!isOn()) return;
      if (String(moves) !== String(session.position.moves)) return carryOn();
    }
    const solution = solutionAhead();
    if (solution && String(solution) !== String(session.line))
      session.follow(solution, session.place);
    show();
    next.focus();
  }

  function stop() {
    toggle(false);
    board.mark(undefined);
    if (document.fullscreenElement) document.exitFullscreen();
  }

  function advance() {
    if (isSolving) return;
    if (session.position.over) stop();
    else if (solutionAhead()) session.seek(session.place + 1);
    else carryOn();
  }

  function show() {
    const { place, entries, notes, position } = session;
    const step = isSolving || !solutionAhead() ? undefined : session.next;
    const count = step && { number: place + 1, total: entries.length, cell: cellName(step.cell) };
    instruction.replaceChildren(
      step
        ? h("strong", {}, swatch(step.colour, notes.palette), groupName(step, notes.palette))
        : h("strong", {}, isSolving ? t("solver.searching") : standing(position)),
      h("span", { class: "note" }, count && t("follow.count", count)),
    );
    next.textContent = t(position.over ? "follow.done" : "follow.next");
    next.disabled = isSolving;
    back.disabled = isSolving || place === 0;
    board.mark(step?.cell);
  }

  document.addEventListener("visibilitychange", keepAwake);
  session.subscribe(({ kind, departs }) => {
    if (!isOn()) return;
    if (kind === "board") {
      toggle(false);
      // A new screenshot starts it again at once, and so keeps the full screen.
      queueMicrotask(() => isOn() || stop());
    } else if (departs) carryOn();
    else show();
  });

  /** @type {Record<string, (() => void) | undefined>} */
  const keys = { ArrowRight: advance, ArrowLeft: () => back.click(), Escape: stop };

  return {
    element,
    opener,
    isOn,
    stop,
    /** @param {string} key */
    key(key) {
      const act = isOn() ? keys[key] : undefined;
      act?.();
      return act !== undefined;
    },
  };
}
