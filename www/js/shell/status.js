import { t } from "../i18n/i18n.js";
import { button, byId } from "../ui/dom.js";

/** @import { Place, State } from "./contract.js" */

/**
 * The status line, and Solve and Stop, which follow its state.
 * @param {{ onSolve: () => void, onStop: () => void }} actions
 */
export function createStatus({ onSolve, onStop }) {
  const line = byId("status");
  const solve = button(t("shell.solve"), onSolve, { icon: "spark", testid: "solve" });
  const stop = button(t("shell.stop"), () => {}, { icon: "stop", testid: "stop" });
  // Stop takes Solve's place, where the second half of a double click would land.
  stop.addEventListener("click", ({ detail }) => detail < 2 && onStop());
  /** The view's own, which a message from elsewhere does not end. @type {State} */
  let viewState = "idle";

  /** @param {State} state @param {string} message */
  function write(state, message) {
    line.dataset.state = byId("caption").dataset.state = state;
    if (line.textContent !== message) line.textContent = message;
  }

  /** @param {State} state @param {string} message */
  function report(state, message) {
    viewState = state;
    write(state, message);
    const isSolving = state === "solving";
    const hadFocus = document.activeElement === (isSolving ? solve : stop);
    solve.disabled = solve.hidden = isSolving;
    stop.disabled = stop.hidden = !isSolving;
    if (hadFocus) (isSolving ? stop : solve).focus({ preventScroll: true });
  }

  return {
    buttons: [solve, stop],
    report,
    /** @param {string} message */
    notify: (message) => write(viewState === "error" ? "idle" : viewState, message),
    /** @param {string} message */
    fail: (message) => write("error", message),
    /** Solve is quiet in Play. @param {Place} place */
    enter: (place) => solve.classList.toggle("primary", place === "analyse"),
    snapshot() {
      const [state, message] = [viewState, line.textContent ?? ""];
      return { restore: () => report(state, message) };
    },
  };
}
