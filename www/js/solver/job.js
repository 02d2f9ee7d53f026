/** @import { SameGameAlgorithm, SameGameBoard, SameGameMove, SameGameReport, SameGameRules } from "../../pkg/gridfall.js" */
/** @import { Order, Progress } from "./messages.js" */

/** How long past the time limit the workers' last reports are awaited. */
const GRACE_MS = 50;
const MEMORY_MB = 256;

/**
 * @typedef {object} Request
 * @property {SameGameBoard} board
 * @property {SameGameRules} rules
 * @property {number} seconds Counted from the call.
 * @property {SameGameAlgorithm} [algorithm]
 * @property {number} [seed]
 * @property {SameGameMove[]} [known] A finished game to improve on.
 * @property {(outcome: Outcome) => void} [onProgress]
 */

/**
 * The best game of all the workers, their nodes and wasm memory in bytes added up, the time
 * taken, whether it was stopped early, and the reason for each worker that died.
 * @typedef {SameGameReport & { memory: number, seconds: number, stopped: boolean, deaths: string[] }} Outcome
 */

/** One search, shared among the workers: it gathers their reports and decides when it is over. */
export class Job {
  /** Rejects only if every worker died before finding a game. @type {Promise<Outcome>} */
  result;
  over = false;
  #request;
  #send;
  #startedAt = Date.now();
  /** Each worker's latest report. @type {Pick<Progress, "ended" | "bytes">[]} */
  #shares;
  /** @type {number[]} */
  #nodes = [];
  /** @type {SameGameReport | undefined} */
  #best;
  #bound = Infinity;
  /** @type {string[]} */
  #deaths = [];
  #stopped = false;
  #overdue = false;
  #timer;
  #settle = () => {};

  /**
   * @param {number} id
   * @param {Request} request
   * @param {number} workers
   * @param {(worker: number, order: Order) => void} send
   */
  constructor(id, request, workers, send) {
    this.id = id;
    this.#request = request;
    this.#send = send;
    this.#shares = Array.from({ length: workers }, () => ({ ended: false, bytes: 0 }));
    this.result = new Promise((resolve, reject) => {
      this.#settle = () => {
        const outcome = this.outcome();
        if (outcome) resolve(outcome);
        else reject(new Error(this.#deaths[0]));
      };
    });
    this.#timer = setTimeout(
      () => {
        this.#overdue = true;
        this.#endIfDue();
      },
      request.seconds * 1000 + GRACE_MS,
    );
    for (const worker of this.#shares.keys()) this.#start(worker);
  }

  /** The best so far, if a game has come in. @returns {Outcome | undefined} */
  outcome() {
    if (!this.#best) return undefined;
    return {
      ...this.#best,
      bound: this.#best.proved ? this.#best.score : this.#bound,
      nodes: this.#nodes.reduce((sum, nodes) => sum + nodes, 0),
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

  /** @param {number} worker @param {Progress} progress */
  hear(worker, { id, best, ended, bytes }) {
    if (id !== this.id || this.over) return;
    this.#shares[worker] = { ended, bytes };
    this.#nodes[worker] = best.nodes;
    this.#bound = Math.min(this.#bound, best.bound);
    if (!this.#best || best.score > this.#best.score) {
      this.#best = best;
      for (const other of this.#shares.keys()) {
        if (other !== worker) this.#send(other, { type: "offer", id, moves: best.moves });
      }
    }
    this.#best.proved ||= best.proved;
    const outcome = this.outcome();
    if (outcome) this.#request.onProgress?.(outcome);
    this.#endIfDue();
  }

  /**
   * Gives a dead worker's share to a new one, unless workers keep dying.
   * @param {number} worker
   * @param {string} reason
   */
  workerDied(worker, reason) {
    if (this.over) return;
    this.#deaths.push(reason);
    const retry = this.#deaths.length <= this.#shares.length && !this.#stopped;
    this.#shares[worker] = { ended: !retry, bytes: 0 };
    if (retry) this.#start(worker);
    this.#endIfDue();
  }

  /** @param {number} worker */
  #start(worker) {
    const { board, rules, seconds, algorithm = "auto", seed = 0, known } = this.#request;
    this.#send(worker, {
      type: "start",
      id: this.id,
      board,
      rules,
      settings: { algorithm, seed, memoryMb: MEMORY_MB, workers: this.#shares.length, worker },
      known: this.#best?.moves ?? known,
      deadline: this.#startedAt + seconds * 1000,
    });
  }

  #stopWorkers() {
    for (const [worker, { ended }] of this.#shares.entries()) {
      if (!ended) this.#send(worker, { type: "stop", id: this.id });
    }
  }

  #endIfDue() {
    const enough = this.#best && (this.#best.proved || this.#stopped || this.#overdue);
    if (this.over || !(enough || this.#shares.every(({ ended }) => ended))) return;
    this.over = true;
    clearTimeout(this.#timer);
    this.#stopWorkers();
    this.#settle();
  }
}
