import { clamp } from "../../numbers.js";
import { onThemeChange } from "../../ui/theme.js";
import { createViewport } from "../../ui/viewport.js";
import { drawArrows } from "./arrows.js";
import { CoinSprite } from "./coin.js";
import { drawCursor, drawExits, drawFocusRing, drawRim } from "./marks.js";
import { isSmall } from "./scene.js";
import { drawNumbers, drawTiles, visibleTiles } from "./tiles.js";

/** @import { JumpCell } from "../../../pkg/gridfall.js" */
/** @import { Spot } from "../../ui/viewport.js" */
/** @import { Scene } from "./scene.js" */

/** The CSS pixels a cell at which its badge can be read and a finger can hit it. */
const COMFORTABLE_CELL = 36;

/**
 * Draws scenes. All but the coin is kept in a picture, so a hop costs the same on any board.
 * @param {import("../session.js").Session} session
 * @param {{ point: (cell: JumpCell | undefined) => void, tap: (cell: JumpCell) => void }} on
 *   A row or column one past the board's edge is a place on the rim.
 */
export function createBoard(session, on) {
  const coin = new CoinSprite();
  const picture = document.createElement("canvas");
  /** @type {Scene} */
  let scene = { look: () => undefined, arrows: [] };
  /** The view that the picture shows; empty when it is out of date. */
  let pictured = "";

  const viewport = createViewport({
    label: "Jump board. The arrow keys jump, or move over the cells; plus and minus zoom.",
    testid: "jump-board",
    rim: 24,
    draw(context, camera, now) {
      const view = [camera.width, camera.height, camera.left, camera.top, camera.cell].join();
      if (view !== pictured) paintPicture();
      pictured = view;
      context.drawImage(picture, -camera.left, -camera.top);
      if (viewport.canvas.matches(":focus-visible")) drawFocusRing(context, camera);
      return coin.draw(context, camera, session.board, now) && viewport.canvas.clientWidth > 0;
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
    const tiles = visibleTiles(camera, session.board, scene);
    drawRim(context, camera);
    drawTiles(context, camera, tiles);
    // Large numbers read well over arrows; small ones would only break them up.
    if (!isSmall(camera)) drawArrows(context, camera, scene.arrows);
    drawNumbers(context, camera, tiles);
    if (isSmall(camera)) drawArrows(context, camera, scene.arrows);
    drawExits(context, camera, scene.exits ?? []);
    if (scene.cursor) drawCursor(context, camera, scene.cursor);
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

  /** Zooms to fit some cells, and centres them. @param {JumpCell[]} cells */
  function frame(cells) {
    /** @param {0 | 1} axis */
    function extent(axis) {
      const least = cells.reduce((low, cell) => Math.min(low, cell[axis]), Infinity);
      const most = cells.reduce((high, cell) => Math.max(high, cell[axis]), 0);
      return { middle: (least + most + 1) / 2, size: most - least + 5 };
    }
    const [down, across] = [extent(0), extent(1)];
    const fitting = Math.min(camera.height / down.size, camera.width / across.size);
    const zoom = (camera.zoom * Math.min(fitting, COMFORTABLE_CELL * camera.ratio)) / camera.cell;
    // A slight gain is not worth losing sight of the whole board.
    camera.zoomBy(zoom < 1.4 ? 0 : zoom / camera.zoom);
    camera.panBy(
      camera.width / 2 - camera.left - across.middle * camera.cell,
      camera.height / 2 - camera.top - down.middle * camera.cell,
    );
    reveal([Math.floor(down.middle), Math.floor(across.middle)]);
  }

  session.subscribe((change) => {
    const { rows, columns } = session.board;
    const resized = rows !== camera.rows || columns !== camera.columns;
    if (change === "board" || resized) viewport.setGrid(columns, rows);
    if (change === "board" || change === "edit" || change === "mode") coin.moveTo(undefined, 0);
  });

  return {
    element: viewport.element,
    canvas: viewport.canvas,
    reveal,
    frame,
    isSmall: () => isSmall(camera),
    isZoomed: () => camera.zoom > 1,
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
