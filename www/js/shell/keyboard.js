import { byId } from "../ui/dom.js";
import { keyOf } from "../ui/keys.js";

const FIELDS = "textarea, select, input:not([type=range], [type=checkbox]), dialog";
const ZOOM_KEYS = ["+", "=", "-"];

/** Offers every key that no control has a use for. @param {(key: string, repeat: boolean) => boolean} take */
export function takeShortcuts(take) {
  document.addEventListener("keydown", (event) => {
    const target = event.target instanceof Element ? event.target : document.body;
    const key = keyOf(event);
    if (!key || event.defaultPrevented || target.closest(FIELDS)) return;
    // A slider has its own use for the arrows, and a button for Enter and Space.
    if (target.matches("input") && key.length > 1) return;
    if (target.matches("button, a, summary, input") && (key === " " || key === "Enter")) return;
    const board = byId("stage").querySelector(".viewport canvas");
    if (ZOOM_KEYS.includes(key) && target !== board)
      board?.dispatchEvent(new KeyboardEvent("keydown", { key }));
    else if (take(key, event.repeat)) event.preventDefault();
  });
}

/**
 * When the focused control is disabled, hidden or removed, the keyboard's place moves to the open
 * dialog or else the board, and not to the top of the page.
 * @param {() => HTMLElement | null} board
 */
export function keepFocus(board) {
  /** @type {EventTarget | null} */
  let focused = null;
  addEventListener("focusin", ({ target }) => {
    focused = target;
  });
  addEventListener("pointerdown", ({ target }) => {
    if (!(focused instanceof Element && focused.contains(/** @type {Node} */ (target))))
      focused = null;
  });
  new MutationObserver(() => {
    if (!(focused instanceof Element) || !document.hasFocus()) return;
    if (focused.isConnected && !focused.matches(":disabled") && !focused.closest("[hidden]"))
      return;
    const dialog = [...document.querySelectorAll("dialog")].findLast(({ open }) => open);
    focused = null;
    (dialog?.querySelector("button") ?? board())?.focus({ preventScroll: true });
  }).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled", "hidden"],
  });
}
