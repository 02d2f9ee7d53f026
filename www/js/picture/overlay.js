/** The picture with the reading over it, corners to drag and cells to correct. */

import { clamp } from "../numbers.js";
import { h } from "../ui/dom.js";
import { ARROW_STEPS } from "../ui/keys.js";
import { CORNERS, moveCorner, pointOf, viewOf, whole } from "./crop.js";
import { paint } from "./paint.js";

/** @typedef {import("../engine/picture.js").Rectangle} Rectangle */

/**
 * @param {HTMLImageElement} image
 * @param {object} on
 * @param {(crop: Rectangle) => void} on.crop A corner was moved.
 * @param {(index: number) => void} on.pick A cell was clicked, tapped or entered.
 * @param {(index: number) => void} on.visit The keyboard came to a cell.
 */
export function createOverlay(image, on) {
  const bounds = whole(image);
  let [crop, subject, view] = [bounds, bounds, bounds];
  /** @type {import("./draft.js").Draft | undefined} */
  let draft;
  let cursor = 0;

  const canvas = h("canvas", {
    tabindex: 0,
    role: "application",
    "aria-label": "The board as it was read. Arrow keys choose a cell, and Enter corrects it.",
    "data-testid": "picture-overlay",
  });
  const handles = CORNERS.map(createHandle);
  const element = h("div", { class: "picture-overlay" }, canvas, ...handles);

  function draw() {
    if (!element.clientWidth) return;
    canvas.width = element.clientWidth * devicePixelRatio;
    canvas.height = element.clientHeight * devicePixelRatio;
    view = viewOf(subject, canvas.width / canvas.height);
    paint(canvas, {
      image,
      view,
      crop,
      draft,
      cursor: canvas.matches(":focus-visible") ? cursor : undefined,
    });
    for (const [index, { style }] of handles.entries()) {
      const [x, y] = pointOf(crop, CORNERS[index]);
      style.left = `${(100 * (x - view.x)) / view.width}%`;
      style.top = `${(100 * (y - view.y)) / view.height}%`;
    }
  }

  /** @param {MouseEvent} event @returns {[number, number]} */
  function pointAt({ clientX, clientY }) {
    const { left, top, width } = canvas.getBoundingClientRect();
    const scale = view.width / width;
    return [view.x + (clientX - left) * scale, view.y + (clientY - top) * scale];
  }

  /** @param {import("./crop.js").Corner} corner */
  function createHandle(corner) {
    const label = `Move the crop’s ${corner.name} corner with the arrow keys`;
    const handle = h("button", { type: "button", class: "picture-handle", "aria-label": label });
    let moved = false;
    /** @param {[number, number]} point */
    const moveTo = ([x, y]) => {
      const inView = /** @type {[number, number]} */ ([
        clamp(x, view.x, view.x + view.width),
        clamp(y, view.y, view.y + view.height),
      ]);
      crop = moveCorner(crop, corner, inView, bounds);
      moved = true;
      draw();
    };
    const settle = () => {
      if (moved) on.crop(crop);
      moved = false;
    };
    handle.onpointerdown = (event) => handle.setPointerCapture(event.pointerId);
    handle.onpointermove = (event) => {
      if (handle.hasPointerCapture(event.pointerId)) moveTo(pointAt(event));
    };
    handle.onkeydown = (event) => {
      const arrow = ARROW_STEPS[event.key];
      if (!arrow) return;
      event.preventDefault();
      const [x, y] = pointOf(crop, corner);
      const stride = view.width / (event.shiftKey ? 20 : 300);
      moveTo([x + arrow[0] * stride, y + arrow[1] * stride]);
    };
    handle.addEventListener("lostpointercapture", settle);
    handle.onblur = settle;
    handle.onclick = settle;
    return handle;
  }

  canvas.onclick = (event) => {
    if (!draft) return;
    const { width, height } = draft.board;
    const [x, y] = pointAt(event);
    const column = Math.floor(((x - crop.x) / crop.width) * width);
    const row = Math.floor(((y - crop.y) / crop.height) * height);
    if (column < 0 || column >= width || row < 0 || row >= height) return;
    cursor = row * width + column;
    on.pick(cursor);
  };
  canvas.onkeydown = (event) => {
    const arrow = ARROW_STEPS[event.key];
    if (!draft || !(arrow || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    if (!arrow) return on.pick(cursor);
    const { width, height } = draft.board;
    const row = clamp(Math.floor(cursor / width) + arrow[1], 0, height - 1);
    cursor = row * width + clamp((cursor % width) + arrow[0], 0, width - 1);
    on.visit(cursor);
    draw();
  };
  canvas.onfocus = draw;
  canvas.onblur = draw;
  new ResizeObserver(draw).observe(element);

  return {
    element,
    /** @param {{ crop: Rectangle, draft?: import("./draft.js").Draft, showsAll: boolean }} state */
    show(state) {
      ({ crop, draft } = state);
      subject = state.showsAll ? bounds : crop;
      if (cursor >= (draft?.board.cells.length ?? 0)) cursor = 0;
      draw();
    },
  };
}
