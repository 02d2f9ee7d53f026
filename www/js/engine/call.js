/** Calls the engine's functions in workers. Arguments and results must be plain data. */

import { engineModule } from "./wasm.js";

/** @import { Calls, Reply } from "./worker.js" */

/**
 * @template {keyof Calls} Name
 * @typedef {ReturnType<Calls[Name]> extends AsyncGenerator<infer Value> ? Value : never} Progress
 */

/** A worker that the browser kills says nothing, so this long without progress counts as death. */
const SILENT_SECONDS = 6;

/** A worker that takes any number of calls. Any error ends it, as its memory cannot be trusted. */
export class EngineWorker {
  /** Resolves when the worker can answer, or has ended. */
  ready;
  /** Why it ended, if it has. @type {unknown} */
  ending;
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {Map<number, { resolve(result: unknown): void, reject(reason: unknown): void, onProgress?(progress: unknown): void }>} */
  #open = new Map();
  #lastId = 0;
  #silence = 0;
  // Ticks are counted rather than time, which would also pass while the tab is frozen.
  #watch = setInterval(() => {
    this.#silence = this.reporting ? this.#silence + 1 : 0;
    if (this.#silence > SILENT_SECONDS)
      this.end(new DOMException("the worker stopped answering", "TimeoutError"));
  }, 1000);

  constructor() {
    /** @param {MessageEvent<Reply & { id: number }>} event */
    this.#worker.onmessage = ({ data }) => this.#hear(data.id, data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.end(
        new DOMException(event.message || "the worker could not be started", "NetworkError"),
      );
    };
    this.ready = new Promise((resolve) => this.#open.set(0, { resolve, reject: resolve }));
    engineModule()
      .then((module) => this.#worker.postMessage({ id: 0, name: "load", args: [module] }))
      .catch((error) => this.end(error));
  }

  /** Whether a call that reports its progress is open. */
  get reporting() {
    return [...this.#open.values()].some(({ onProgress }) => onProgress);
  }

  /**
   * @template {keyof Calls} Name
   * @param {Name} name
   * @param {Parameters<Calls[Name]>} args
   * @param {{ transfer?: Transferable[], onProgress?(progress: Progress<Name>): void }} [options]
   * @returns {Promise<Awaited<ReturnType<Calls[Name]>>>}
   */
  call(name, args, { transfer = [], onProgress } = {}) {
    if (this.ending) return Promise.reject(this.ending);
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      this.#open.set(id, { resolve, reject, onProgress });
      this.ready
        .then(() => this.#worker.postMessage({ id, name, args }, transfer))
        .catch((error) => this.end(error));
    });
  }

  /** Ends the worker. @param {unknown} [reason] What its open calls reject with. */
  end(reason = new Error("the worker was ended")) {
    this.ending ??= reason;
    clearInterval(this.#watch);
    this.#worker.terminate();
    for (const { reject } of this.#open.values()) reject(reason);
    this.#open.clear();
  }

  /** @param {number} id @param {Reply} reply */
  #hear(id, reply) {
    this.#silence = 0;
    if ("error" in reply) this.end(Object.assign(new Error(reply.error), { fact: reply.fact }));
    else if ("progress" in reply) this.#open.get(id)?.onProgress?.(reply.progress);
    else {
      this.#open.get(id)?.resolve(reply.result);
      this.#open.delete(id);
    }
  }
}

/**
 * Makes one call in a worker of its own, which ends with the call.
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {Parameters<Calls[Name]>} args
 * @param {{ signal?: AbortSignal, transfer?: Transferable[] }} [options]
 * @returns {Promise<Awaited<ReturnType<Calls[Name]>>>}
 */
export async function callWorker(name, args, { signal, transfer } = {}) {
  signal?.throwIfAborted();
  const worker = new EngineWorker();
  const abort = () => worker.end(signal?.reason);
  signal?.addEventListener("abort", abort);
  try {
    return await worker.call(name, args, { transfer });
  } finally {
    signal?.removeEventListener("abort", abort);
    worker.end();
  }
}
