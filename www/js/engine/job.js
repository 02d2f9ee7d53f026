/** @import { SameGameAlgorithm, SameGameBoard, SameGameMove, SameGameBest, SameGameRules } from "../../pkg/gridfall.js" */
/** @import { EngineWorker, Progress } from "./call.js" */

/** How long past the time limit the workers' last reports are awaited. */
const GRACE_MS = 50;

let lastId = 0;

/**
 * @typedef {object} Request
 * @property {SameGameBoard} board
 * @property {SameGameRules} rules
 * @property {number} seconds Counted from the call.
 * @property {SameGameAlgorithm} [algorithm]
 * @property {number} [seed]
 * @property {SameGameMove[]} [start] The moves that every game begins with.
 * @property {SameGameMove[]} [own] The best game of an earlier run of this algorithm.
 * @property {SameGameMove[]} [borrowed] A finished game from anywhere. Only `auto` takes it.
 * @property {(outcome: Outcome) => void} [onProgress]
 */

/**
 * The best game of all the workers, their nodes and wasm memory in bytes added up, the time
 * taken, whether it was stopped early, and the reason for each worker that died.
 * @typedef {SameGameBest & { memory: number, seconds: number, stopped: boolean, deaths: unknown[] }} Outcome
 */

/**
 * What the pool lends a job.
 * @typedef {object} Resources
 * @property {number} workers
 * @property {number} memoryMb For all of them together.
 * @property {(index: number) => EngineWorker} take
 * @property {(index: number, bytes: number) => void} release With the worker's wasm memory.
 */

/** One search, shared among the workers: it gathers their reports and decides when it is over. */
export class Job {
  /** Rejects only if every worker died before finding a game. @type {Promise<Outcome>} */
  result;
  over = false;
  #id = ++lastId;
  #request;
  #resources;
  #startedAt = Date.now();
  /** Each has a worker while it runs. @type {{ worker?: EngineWorker, nodes: number, bytes: number }[]} */
  #shares;
  /** @type {SameGameBest | undefined} */
  #best;
  #bound = Infinity;
  /** @type {unknown[]} */
  #deaths = [];
  #stopped = false;
  #overdue = false;
  #timer;
  #settle = () => {};

  /** @param {Request} request @param {Resources} resources */
  constructor(request, resources) {
    this.#request = request;
    this.#resources = resources;
    this.#shares = Array.from({ length: resources.workers }, () => ({ nodes: 0, bytes: 0 }));
    this.result = new Promise((resolve, reject) => {
      this.#settle = () => {
        const outcome = this.outcome();
        if (outcome) resolve(outcome);
        else reject(this.#deaths[0]);
      };
    });
    this.#timer = setTimeout(
      () => {
        this.#overdue = true;
        this.#endIfDue();
      },
      request.seconds * 1000 + GRACE_MS,
    );
    for (const index of this.#shares.keys()) this.#run(index);
  }

  /** The best so far, if a game has come in. @returns {Outcome | undefined} */
  outcome() {
    if (!this.#best) return undefined;
    return {
      ...this.#best,
      bound: this.#best.proved ? this.#best.score : this.#bound,
      nodes: this.#shares.reduce((sum, { nodes }) => sum + nodes, 0),
      memory: this.#shares.reduce((sum, { bytes }) => sum + bytes, 0),
      seconds: (Date.now() - this.#startedAt) / 1000,
      stopped: this.#stopped,
      deaths: this.#deaths,
    };
  }

  /** Ends the search at once with the best so far, or else with the first game to come in. */
  stop() {
    if (this.over) return;
    this.#stopped = true;
    this.#stopWorkers();
    this.#endIfDue();
  }

  /**
   * Runs one share to its end. A dead worker's goes to a new one, unless workers keep dying.
   * @param {number} index
   */
  async #run(index) {
    const share = this.#shares[index];
    const {
      board,
      rules,
      seconds,
      algorithm = "auto",
      seed = 0,
      start,
      own,
      borrowed,
    } = this.#request;
    const { workers, memoryMb, take, release } = this.#resources;
    const order = {
      board,
      rules,
      settings: { algorithm, seed, start, memoryMb, workers, worker: index },
      own: this.#best?.moves ?? own,
      borrowed,
      deadline: this.#startedAt + seconds * 1000,
    };
    try {
      share.worker = take(index);
      await share.worker.call("runSearch", [this.#id, order], {
        onProgress: (progress) => this.#hear(index, progress),
      });
      release(index, share.bytes);
    } catch (error) {
      if (this.over) return;
      this.#deaths.push(error);
      if (this.#deaths.length <= workers && !this.#stopped) return void this.#run(index);
    }
    share.worker = undefined;
    this.#endIfDue();
  }

  /** @param {number} index @param {Progress<"runSearch">} progress */
  #hear(index, { best, bytes }) {
    Object.assign(this.#shares[index], { nodes: best.nodes, bytes });
    if (this.over) return;
    this.#bound = Math.min(this.#bound, best.bound);
    if (!this.#best || best.score > this.#best.score) {
      this.#best = best;
      for (const [other, { worker }] of this.#shares.entries()) {
        if (other !== index) worker?.call("offerGame", [this.#id, best.moves]).catch(heardInRun);
      }
    }
    this.#best.proved ||= best.proved;
    const outcome = this.outcome();
    if (outcome) this.#request.onProgress?.(outcome);
    this.#endIfDue();
  }

  #stopWorkers() {
    for (const { worker } of this.#shares) worker?.call("stopSearch", [this.#id]).catch(heardInRun);
  }

  #endIfDue() {
    const enough = this.#best && (this.#best.proved || this.#stopped || this.#overdue);
    if (this.over || !(enough || this.#shares.every(({ worker }) => !worker))) return;
    this.over = true;
    clearTimeout(this.#timer);
    this.#stopWorkers();
    this.#settle();
  }
}

/** A failed call ends its worker, and so also fails the search, where it is dealt with. */
function heardInRun() {}
