import { t } from "../i18n/i18n.js";
import { clamp } from "../numbers.js";
import { h } from "../ui/dom.js";
import { ARROW_STEPS } from "../ui/keys.js";

/** @typedef {import("../../pkg/gridfall.js").PictureRectangle} Rectangle */

const CORNERS = /** @type {const} */ (["topLeft", "topRight", "bottomLeft", "bottomRight"]);
/** In the picture's pixels. */
const SMALLEST = 8;
/** How far a press may slip, in CSS pixels, and move nothing. */
const SLOP = 5;

/**
 * The whole picture, with a frame whose corners can be dragged.
 * @param {HTMLImageElement} image
 * @param {(crop: Rectangle) => void} onCrop
 */
export function createCropper(image, onCrop) {
  const { naturalWidth: width, naturalHeight: height } = image;
  let crop = { x: 0, y: 0, width, height };
  const frame = h("div", { class: "crop-frame" }, ...CORNERS.map(createHandle));
  const picture = h("div", { class: "crop-picture" }, image, frame);
  picture.style.setProperty("--shape", String(width / height));
  image.alt = "";
  image.draggable = false;

  /** @param {Rectangle} next */
  function show(next) {
    crop = next;
    const [right, bottom] = [width - crop.x - crop.width, height - crop.y - crop.height];
    const sides = [crop.y / height, right / width, bottom / height, crop.x / width];
    frame.style.inset = sides.map((part) => `${100 * part}%`).join(" ");
  }

  /** @param {(typeof CORNERS)[number]} corner */
  function createHandle(corner) {
    const handle = h("button", {
      type: "button",
      class: corner,
      "aria-label": t(`crop.${corner}`),
    });
    /** @type {{ x: number, y: number, crop: Rectangle } | undefined} */
    let press;
    let hasMoved = false;

    /** @param {Rectangle} from @param {number} dx In CSS pixels. @param {number} dy */
    function move(from, dx, dy) {
      const scale = width / picture.clientWidth;
      /** @type {(start: number, end: number, movesEnd: boolean, by: number, limit: number) => number[]} */
      const along = (start, end, movesEnd, by, limit) =>
        movesEnd
          ? [start, clamp(end + by, start + SMALLEST, limit)]
          : [clamp(start + by, 0, end - SMALLEST), end];
      const [x, right] = along(
        from.x,
        from.x + from.width,
        corner.endsWith("Right"),
        dx * scale,
        width,
      );
      const [y, bottom] = along(
        from.y,
        from.y + from.height,
        corner.startsWith("bottom"),
        dy * scale,
        height,
      );
      show({ x, y, width: right - x, height: bottom - y });
      hasMoved = true;
    }
    function settle() {
      if (hasMoved) onCrop(crop);
      [press, hasMoved] = [undefined, false];
    }

    handle.onpointerdown = ({ pointerId, x, y }) => {
      handle.setPointerCapture(pointerId);
      press = { x, y, crop };
    };
    handle.onpointermove = ({ x, y }) => {
      if (!press || (!hasMoved && Math.hypot(x - press.x, y - press.y) < SLOP)) return;
      move(press.crop, x - press.x, y - press.y);
    };
    handle.onkeydown = (event) => {
      const arrow = ARROW_STEPS[event.key];
      if (!arrow) return;
      event.preventDefault();
      const stride = event.shiftKey ? 20 : 2;
      move(crop, arrow[0] * stride, arrow[1] * stride);
    };
    for (const type of ["lostpointercapture", "blur", "click"])
      handle.addEventListener(type, settle);
    return handle;
  }

  show(crop);
  return { element: h("div", { class: "crop" }, picture), show };
}
