import { standing } from "./words.js";

/** @import { Host, State } from "../contract.js" */

/**
 * The status line. The solver's verdict holds through playback, until the player leaves its line;
 * any other message lasts until the position changes.
 * @param {import("./session.js").Session} session
 * @param {Host} host
 */
export function createStatus(session, host) {
  /** @type {{ state: State, message: string } | undefined} */
  let held;

  function advice() {
    const { position, place, target, next } = session;
    if (position.over) return standing(position);
    if (place > 0) return "";
    if (target !== undefined) return `Can you beat ${target}?`;
    if (next) return "Press play to watch the moves, or pick a group of your own.";
    return "Pick two or more touching tiles of one colour. Bigger groups score far more.";
  }

  session.subscribe(({ kind, departs }) => {
    if (kind === "notes") return;
    if (kind === "board" || (departs && held?.state === "done")) held = undefined;
    host.status(held?.state ?? "idle", held?.message ?? advice());
  });

  return {
    /**
     * The solver's state.
     * @param {State} state
     * @param {string} message
     */
    report(state, message) {
      held = state === "error" ? undefined : { state, message };
      host.status(state, message);
    },
    /** A passing message. @param {string} message */
    say: (message) => host.status(held?.state ?? "idle", message),
  };
}
