import { t } from "../i18n/i18n.js";
import { Camera } from "./camera.js";
import { button, h } from "./dom.js";
import { watchGestures } from "./gestures.js";
import { onThemeChange, themeColour } from "./theme.js";

const ZOOM_STEP = 1.5;
const TRAY_RADIUS = 16;
/** Below this many CSS pixels a cell is hard to hit, and the zoom buttons show. */
const SMALL_CELL = 22;

/** @typedef {{ column: number, row: number, inside: boolean }} Spot A cell, from the top left. */

/**
 * A canvas that shows a grid on a tray, with zoom and pan, and at most one redraw a frame.
 * @param {object} options
 * @param {string} options.label Names the board and its keys for screen readers.
 * @param {string} options.testid
 * @param {number} [options.rim] The width of the tray around the grid, in CSS pixels.
 * @param {(context: CanvasRenderingContext2D, camera: Camera, now: number) => boolean} options.draw
 *   Draws with the origin at the grid's top left, `camera.cell` pixels a cell. True asks for
 *   another frame.
 * @param {() => { column: number, row: number }} [options.subject] Zooming keeps it in view.
 * @param {(spot: Spot | null) => void} options.onPoint
 * @param {(spot: Spot) => void} options.onTap
 */
export function createViewport({ label, testid, rim = 8, draw, subject, onPoint, onTap }) {
  const camera = new Camera(rim);
  const canvas = h("canvas", {
    tabindex: 0,
    role: "application",
    "aria-label": label,
    "data-testid": testid,
  });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const zoomButtons = h(
    "div",
    { class: "viewport-zoom", hidden: true },
    button(t("zoom.in"), () => zoom(ZOOM_STEP), { icon: "plus", kind: "icon" }),
    button(t("zoom.out"), () => zoom(1 / ZOOM_STEP), { icon: "minus", kind: "icon" }),
    button(t("zoom.fit"), () => zoom(0), { icon: "fit", kind: "icon" }),
  );
  const element = h("div", { class: "viewport" }, canvas, zoomButtons);
  let frame = 0;

  /** @param {number} now */
  function paint(now) {
    cancelAnimationFrame(frame);
    frame = 0;
    const { margin, cell, columns, rows } = camera;
    context.clearRect(0, 0, canvas.width, canvas.height);
    context.save();
    context.translate(camera.left, camera.top);
    context.fillStyle = themeColour("--tray");
    context.beginPath();
    const [width, height] = [columns * cell + 2 * margin, rows * cell + 2 * margin];
    context.roundRect(-margin, -margin, width, height, TRAY_RADIUS * camera.ratio);
    context.fill();
    if (draw(context, camera, now)) redraw();
    context.restore();
  }

  function redraw() {
    frame ||= requestAnimationFrame(paint);
  }

  /** The page gives the board no more room than its shape can use. */
  function shareShape() {
    const frame = /** @type {HTMLElement} */ (element.closest("dialog, .game") ?? element);
    frame.style.setProperty("--grid-shape", String(camera.columns / camera.rows));
  }

  function cameraMoved() {
    const { left, top, cell, ratio } = camera;
    const zoomed = camera.zoom > 1;
    element.classList.toggle("zoomed", zoomed);
    zoomButtons.hidden = !zoomed && cell >= SMALL_CELL * ratio;
    element.classList.toggle("zoomable", !zoomButtons.hidden);
    // For whatever is laid over the board, in CSS pixels.
    for (const [name, length] of Object.entries({ left, top, cell })) {
      element.style.setProperty(`--grid-${name}`, `${length / ratio}px`);
    }
    redraw();
  }

  /** @param {number} factor @param {import("./gestures.js").Point} [centre] */
  function zoom(factor, centre) {
    if (centre) camera.zoomBy(factor, centre.x * camera.ratio, centre.y * camera.ratio);
    else camera.zoomBy(factor);
    const kept = !centre && factor !== 1 && subject?.();
    if (kept) camera.reveal(kept.column, kept.row);
    cameraMoved();
  }

  /** @param {number} dx @param {number} dy */
  function pan(dx, dy) {
    camera.panBy(dx * camera.ratio, dy * camera.ratio);
    cameraMoved();
  }

  /** @param {import("./gestures.js").Point} point */
  const spotAt = ({ x, y }) => camera.cellAt(x * camera.ratio, y * camera.ratio);

  watchGestures(canvas, {
    point: (point) => onPoint(point && spotAt(point)),
    tap: (point) => onTap(spotAt(point)),
    drag: pan,
    pinch: zoom,
  });

  /** @param {WheelEvent} event */
  function onWheel(event) {
    const centre = { x: event.offsetX, y: event.offsetY };
    if (event.ctrlKey || event.metaKey) zoom(2 ** (-event.deltaY / 200), centre);
    else if (camera.zoom > 1) pan(-event.deltaX, -event.deltaY);
    else return;
    event.preventDefault();
    onPoint(spotAt(centre));
  }
  canvas.addEventListener("wheel", onWheel, { passive: false });

  canvas.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey) return;
    if (event.key === "+" || event.key === "=") zoom(ZOOM_STEP);
    if (event.key === "-") zoom(1 / ZOOM_STEP);
  });

  new ResizeObserver(() => {
    if (!canvas.clientWidth) return;
    shareShape();
    camera.ratio = devicePixelRatio;
    canvas.width = camera.width = Math.round(canvas.clientWidth * camera.ratio);
    canvas.height = camera.height = Math.round(canvas.clientHeight * camera.ratio);
    zoom(1);
    // Resizing blanks a canvas; waiting for the next frame would flicker.
    paint(performance.now());
  }).observe(canvas);
  onThemeChange(redraw);

  return {
    element,
    canvas,
    camera,
    redraw,
    /**
     * Shows the whole of a grid.
     * @param {number} columns
     * @param {number} rows
     */
    setGrid(columns, rows) {
      Object.assign(camera, { columns, rows });
      shareShape();
      zoom(0);
    },
    /**
     * Pans until a cell is in view.
     * @param {number} column
     * @param {number} row
     */
    reveal(column, row) {
      camera.reveal(column, row);
      cameraMoved();
    },
  };
}
