import { t } from "../../i18n/i18n.js";
import { clamp } from "../../numbers.js";
import { onThemeChange } from "../../ui/theme.js";
import { createViewport } from "../../ui/viewport.js";
import { START } from "../cells.js";
import { CoinSprite } from "./coin.js";
import { drawFocusRing } from "./marks.js";
import { isSmall, PLAIN, RIM } from "./scene.js";
import { drawScene, pictureOf } from "./still.js";

/** @import { JumpBoard, JumpCell } from "../../../pkg/gridfall.js" */
/** @import { Spot } from "../../ui/viewport.js" */
/** @import { Scene } from "./scene.js" */

/** The CSS pixels a cell at which its badge can be read and a finger can hit it. */
const COMFORTABLE_CELL = 36;

/**
 * Draws scenes. All but the coin is kept in a picture, so a hop costs the same on any board.
 * @param {{ point: (cell: JumpCell | undefined) => void, tap: (cell: JumpCell) => void }} on
 *   A row or column one past the board's edge is a place on the rim.
 */
export function createBoard(on) {
  const coin = new CoinSprite();
  const picture = document.createElement("canvas");
  /** @type {JumpBoard} */
  let board = { rows: 1, columns: 1, cells: Uint8Array.of(1) };
  let scene = PLAIN;
  /** The view that the picture shows; empty when it is out of date. */
  let pictured = "";

  const viewport = createViewport({
    label: t("jump.board"),
    testid: "jump-board",
    rim: RIM,
    draw(context, camera, now) {
      const view = [camera.width, camera.height, camera.left, camera.top, camera.cell].join();
      if (view !== pictured) paintPicture();
      pictured = view;
      context.drawImage(picture, -camera.left, -camera.top);
      if (viewport.canvas.matches(":focus-visible")) drawFocusRing(context, camera);
      return coin.draw(context, camera, board, now) && viewport.canvas.clientWidth > 0;
    },
    subject() {
      const [row, column] = scene.cursor ?? scene.coin?.at ?? START;
      return { row, column };
    },
    onPoint: (spot) => on.point(cellAt(spot)),
    onTap(spot) {
      const cell = cellAt(spot);
      if (cell) on.tap(cell);
    },
  });
  const { camera } = viewport;
  for (const type of ["focus", "blur"]) viewport.canvas.addEventListener(type, viewport.redraw);
  onThemeChange(() => {
    pictured = "";
  });

  function paintPicture() {
    picture.width = Math.max(1, camera.width);
    picture.height = Math.max(1, camera.height);
    const context = /** @type {CanvasRenderingContext2D} */ (picture.getContext("2d"));
    context.translate(camera.left, camera.top);
    drawScene(context, camera, board, scene);
  }

  /** @param {Spot | null} spot @returns {JumpCell | undefined} */
  function cellAt(spot) {
    if (!spot) return undefined;
    const { rows, columns, margin, cell } = camera;
    const row = clamp(spot.row, -1, rows);
    const column = clamp(spot.column, -1, columns);
    const beyond = Math.max(Math.abs(spot.row - row), Math.abs(spot.column - column));
    return beyond * cell < margin ? [row, column] : undefined;
  }

  /** @param {JumpCell} cell */
  const reveal = ([row, column]) => viewport.reveal(column, row);

  /** The middle of some cells, and the cell side at which they all show. @param {JumpCell[]} cells @param {number} border In cells. */
  function fit(cells, border) {
    const [down, across] = [0, 1].map((axis) => {
      const least = cells.reduce((low, cell) => Math.min(low, cell[axis]), Infinity);
      const most = cells.reduce((high, cell) => Math.max(high, cell[axis]), 0);
      return { middle: (least + most + 1) / 2, size: most - least + 1 + 2 * border };
    });
    const side = Math.min(camera.height / down.size, camera.width / across.size);
    return { row: down.middle, column: across.middle, side };
  }

  /** Zooms to fit some cells, and centres them. @param {JumpCell[]} cells */
  function frame(cells) {
    const { row, column, side } = fit(cells, 2);
    const zoom = (camera.zoom * Math.min(side, COMFORTABLE_CELL * camera.ratio)) / camera.cell;
    // A slight gain is not worth losing sight of the whole board.
    camera.zoomBy(zoom < 1.4 ? 0 : zoom / camera.zoom);
    camera.panBy(
      camera.width / 2 - camera.left - column * camera.cell,
      camera.height / 2 - camera.top - row * camera.cell,
    );
    reveal([Math.floor(row), Math.floor(column)]);
  }

  /** Pans, and zooms out if it must, just enough to show some cells. @param {JumpCell[]} cells */
  function keepInView(cells) {
    const { side } = fit(cells, 1);
    if (side < camera.cell) camera.zoomBy(side / camera.cell);
    cells.forEach(reveal);
  }

  return {
    element: viewport.element,
    canvas: viewport.canvas,
    reveal,
    frame,
    keepInView,
    isSmall: () => isSmall(camera),
    isZoomed: () => camera.zoom > 1,
    picture: () => pictureOf(board, scene),
    /** @param {JumpBoard} next */
    open(next) {
      [board, scene] = [next, PLAIN];
      coin.moveTo(undefined, 0);
      viewport.setGrid(board.columns, board.rows);
    },
    /** @param {Scene} next @param {number} [speed] Of the coin's hop. */
    show(next, speed = 1) {
      scene = next;
      pictured = "";
      coin.moveTo(next.coin, speed);
      viewport.redraw();
    },
  };
}

/** @typedef {ReturnType<typeof createBoard>} Board */
