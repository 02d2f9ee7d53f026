/** How far a press may wander, in CSS pixels, and still be a tap. */
const TAP_SLOP = 10;

const DOUBLE_CLICK_MS = 500;

/** @type {PointerEvent | undefined} */
let lastRelease;
addEventListener("pointerup", (event) => {
  lastRelease = event;
});

/** Whether a press is the second half of a double click on something that has gone. @param {PointerEvent} press */
const isStray = ({ target, timeStamp, x, y }) =>
  lastRelease !== undefined &&
  lastRelease.target !== target &&
  timeStamp - lastRelease.timeStamp < DOUBLE_CLICK_MS &&
  Math.hypot(x - lastRelease.x, y - lastRelease.y) < 3;

/** @typedef {{ x: number, y: number }} Point In CSS pixels from the element's top left. */

/**
 * Turns pointer events into pointing, taps, drags and pinches. A tap acts on release, and a drag
 * or a second finger cancels it. A finger that is held down points, as a mouse does.
 * @param {HTMLElement} element
 * @param {object} on
 * @param {(point: Point | null) => void} on.point
 * @param {(point: Point) => void} on.tap
 * @param {(dx: number, dy: number) => void} on.drag
 * @param {(factor: number, centre: Point) => void} on.pinch
 */
export function watchGestures(element, on) {
  /** @type {Map<number, Point>} */
  const pressed = new Map();
  /** Where the press began, while it may still be a tap. @type {Point | null} */
  let tap = null;

  /** @param {PointerEvent} event */
  function pointOf(event) {
    const box = element.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  }
  /** @param {Point} a @param {Point} b */
  const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || isStray(event)) return;
    if (event.isPrimary) pressed.clear();
    element.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pointOf(event));
    tap = pressed.size === 1 ? pointOf(event) : null;
    on.point(tap);
  });

  element.addEventListener("pointermove", (event) => {
    const now = pointOf(event);
    const before = pressed.get(event.pointerId);
    if (!before) return on.point(now);
    if (tap && distance(tap, now) <= TAP_SLOP) return;
    tap = null;
    on.point(null);
    pressed.set(event.pointerId, now);
    const other = [...pressed.values()].find((point) => point !== now);
    if (other) {
      const centre = { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 };
      on.pinch(distance(now, other) / Math.max(1, distance(before, other)), centre);
    }
    on.drag((now.x - before.x) / pressed.size, (now.y - before.y) / pressed.size);
  });

  element.addEventListener("pointerup", (event) => {
    if (!pressed.delete(event.pointerId)) return;
    if (event.pointerType !== "mouse") on.point(null);
    if (tap) on.tap(tap);
    tap = null;
  });

  element.addEventListener("pointercancel", (event) => {
    pressed.delete(event.pointerId);
    tap = null;
    on.point(null);
  });

  element.addEventListener("pointerleave", () => on.point(null));
  // Left to itself, the browser would take a pinch for a scroll of the page.
  element.addEventListener(
    "touchmove",
    (event) => pressed.size > 1 && event.cancelable && event.preventDefault(),
    { passive: false },
  );
  // A long press is a preview, not a call for the menu.
  element.addEventListener("contextmenu", (event) => tap && event.preventDefault());
}
