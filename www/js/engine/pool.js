import { EngineWorker } from "./call.js";
import { Job } from "./job.js";

/** @import { Request } from "./job.js" */

/** The memory of a search on all the workers, and of one that runs alongside it: 256 MB in all. */
const MAIN_MB = 240;
const ALONGSIDE_MB = 16;
/** Wasm memory never shrinks, so workers that together hold more than this are replaced. */
const KEPT_BYTES = 64 * 2 ** 20;
/** Past this many, each worker's share of the memory limit is too small to be of use. */
const MOST_WORKERS = 32;

/** Workers that search SameGame boards on all cores. It needs no document. */
export class SearchPool {
  /** @type {(EngineWorker | undefined)[]} */
  #workers;
  /** The running jobs, with any that were stopped but still await a first game. @type {Job[]} */
  #jobs = [];

  constructor(workers = Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS)) {
    this.#workers = Array.from({ length: workers });
  }

  /** Starts the workers ahead of need, and resolves when a search would begin at once. */
  async warm() {
    await Promise.all(this.#workers.map((_, index) => this.#worker(index).ready));
  }

  /** Stops every search, and starts one on all the workers. @param {Request} request */
  solve(request) {
    for (const job of this.#jobs) job.stop();
    return this.#start(request, this.#workers.length, MAIN_MB);
  }

  /**
   * Starts a short search and stops none. If another is running, they take turns on one worker.
   * @param {Request} request
   */
  solveAlongside(request) {
    return this.busy ? this.#start(request, 1, ALONGSIDE_MB) : this.solve(request);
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

  /** @param {Request} request @param {number} workers @param {number} memoryMb */
  #start(request, workers, memoryMb) {
    const job = new Job(request, {
      workers,
      memoryMb,
      take: (index) => this.#worker(index),
      release: (index, bytes) => this.#renewIfLarge(index, bytes),
    });
    this.#jobs = [...this.#jobs.filter(({ over }) => !over), job];
    return job;
  }

  /** @param {number} index */
  #worker(index) {
    const worker = this.#workers[index];
    this.#workers[index] = worker && !worker.ending ? worker : new EngineWorker();
    return this.#workers[index];
  }

  /** @param {number} index @param {number} bytes */
  #renewIfLarge(index, bytes) {
    if (bytes <= KEPT_BYTES / this.#workers.length || this.#workers[index]?.reporting) return;
    this.#workers[index]?.end();
    this.#worker(index);
  }
}
