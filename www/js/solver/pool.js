import { Job } from "./job.js";
import { WatchedWorker } from "./watched-worker.js";

/** Wasm memory never shrinks, so workers that together hold more than this are replaced. */
const KEPT_BYTES = 64 * 2 ** 20;
/** Past this many, each worker's share of the memory limit is too small to be of use. */
const MOST_WORKERS = 32;

/** Workers that search SameGame boards on all cores, one job at a time. It needs no document. */
export class SolverPool {
  /** @type {(WatchedWorker | undefined)[]} */
  #workers;
  /** The running job, after any that were stopped but still await a first game. @type {Job[]} */
  #jobs = [];
  #lastId = 0;

  constructor(workers = Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS)) {
    this.#workers = Array.from({ length: workers });
  }

  /** Starts the workers ahead of need, and resolves when a search would begin at once. */
  async warm() {
    await Promise.all(this.#workers.map((_, index) => this.#worker(index).ready));
  }

  /** Starts a search, and stops the one before. @param {import("./job.js").Request} request */
  solve(request) {
    for (const job of this.#jobs) job.stop();
    const job = new Job(++this.#lastId, request, this.#workers.length, (index, order) => {
      (order.type === "start" ? this.#worker(index) : this.#workers[index])?.send(order);
    });
    this.#jobs = [...this.#jobs.filter(({ over }) => !over), job];
    return job;
  }

  get busy() {
    return this.#jobs.some(({ over }) => !over);
  }

  /** Resolves when no search is running. */
  async idle() {
    while (this.busy) {
      await Promise.allSettled(this.#jobs.map(({ result }) => result));
    }
  }

  /** @param {number} index */
  #worker(index) {
    this.#workers[index] ??= new WatchedWorker(
      (progress) => {
        for (const job of this.#jobs) job.hear(index, progress);
        if (progress.bytes > KEPT_BYTES / this.#workers.length) this.#renewIfIdle(index);
      },
      (reason) => {
        this.#workers[index] = undefined;
        for (const job of this.#jobs) job.workerDied(index, reason);
      },
    );
    return this.#workers[index];
  }

  /** @param {number} index */
  #renewIfIdle(index) {
    if (this.#workers[index]?.busyWith !== undefined) return;
    this.#workers[index]?.retire();
    this.#workers[index] = undefined;
    this.#worker(index);
  }
}
