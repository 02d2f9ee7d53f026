import { prefersReducedMotion } from "../../ui/theme.js";
import { sameCell } from "../cells.js";
import { colour, disc, setFont } from "./paint.js";
import { curveOf } from "./scene.js";

/** @import { JumpBoard, JumpCell } from "../../../pkg/gridfall.js" */
/** @import { Camera } from "../../ui/camera.js" */
/** @import { Coin } from "./scene.js" */

const HOP_MS = 280;
/** A hop and a rest, for a coin that goes round a loop. */
const LAP_STEP_MS = 620;

/** The coin as it is drawn. The game has already moved on; this only catches up with it. */
export class CoinSprite {
  /** @type {Coin | undefined} */
  #coin;
  /** @type {JumpCell | undefined} */
  #from;
  #since = 0;
  #hopMs = HOP_MS;

  /** @param {Coin | undefined} coin @param {number} speed 0 puts it there at once. */
  moveTo(coin, speed) {
    const before = this.#coin;
    this.#coin = coin;
    if (sameCell(before?.at, coin?.at) && before?.lap?.length === coin?.lap?.length) return;
    const inLine = before?.at[0] === coin?.at[0] || before?.at[1] === coin?.at[1];
    this.#from = speed && inLine && !before?.lap ? before?.at : undefined;
    this.#since = performance.now();
    this.#hopMs = HOP_MS / Math.max(1, speed);
  }

  /** @param {CanvasRenderingContext2D} context @param {Camera} camera @param {JumpBoard} board @param {number} now @returns {boolean} Whether it is still moving. */
  draw(context, camera, board, now) {
    if (!this.#coin) return false;
    const { from, to, progress, moving } = this.#hop(this.#coin, Math.max(0, now - this.#since));
    const eased = progress * progress * (3 - 2 * progress);
    const lift = Math.sin(Math.PI * progress);
    const size = (1 + 0.22 * lift) * (this.#coin.fallen ? 1 - progress ** 3 : 1);
    const radius = Math.max(5 * camera.ratio, camera.cell * 0.35) * size;
    const centre = curveOf(camera, from, to).at(eased);

    const drop = radius * (0.12 + 0.3 * lift);
    disc(context, { x: centre.x, y: centre.y + drop }, radius, colour("shadow"));
    disc(context, centre, radius, colour("coin-edge"));
    disc(context, centre, radius * 0.92, colour("coin-shine"));
    disc(context, centre, radius * 0.76, colour("coin"));
    const [row, column] = progress < 0.5 || this.#coin.fallen ? from : to;
    if (radius >= 5 * camera.ratio) {
      context.fillStyle = colour("coin-ink");
      setFont(
        context,
        radius * 1.2,
        800,
      )(String(board.cells[row * board.columns + column]), centre);
    }
    return moving;
  }

  /** @param {Coin} coin @param {number} elapsed */
  #hop({ at, lap }, elapsed) {
    const still = { from: at, to: at, progress: 1, moving: false };
    if (prefersReducedMotion()) return still;
    if (this.#from && elapsed < this.#hopMs) {
      return { from: this.#from, to: at, progress: elapsed / this.#hopMs, moving: true };
    }
    if (!lap) return still;
    const step = Math.floor(elapsed / LAP_STEP_MS);
    const progress = step ? Math.min(1, (elapsed % LAP_STEP_MS) / (1.4 * HOP_MS)) : 1;
    const from = lap.at((step - 1) % lap.length) ?? at;
    return { from, to: lap[step % lap.length] ?? at, progress, moving: true };
  }
}
