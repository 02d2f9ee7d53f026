import { engineModule } from "../engine.js";
import { WORKERS } from "../workers.js";

/** @typedef {Omit<typeof import("../../pkg/gridfall.js"), "default" | "initSync">} Engine */
/** @typedef {{ [K in keyof Engine]: Engine[K] extends (...args: never[]) => unknown ? K : never }[keyof Engine]} TaskName */

/**
 * Calls one of the engine's functions in a worker of its own, which ends with the call.
 * The arguments and the result must be plain data.
 * @template {TaskName} Name
 * @param {Name} name
 * @param {Parameters<Engine[Name]>} args
 * @param {{ signal?: AbortSignal, transfer?: Transferable[] }} [options]
 * @returns {Promise<ReturnType<Engine[Name]>>}
 */
export function runTask(name, args, options) {
  return askWorker(WORKERS.task, { name, args }, options);
}

/**
 * Starts a worker, posts it the compiled solver with a question, and ends it on its answer.
 * @template Result
 * @param {URL} script It answers with `{ result }` or `{ error }`.
 * @param {object} question
 * @param {{ signal?: AbortSignal, transfer?: Transferable[] }} [options]
 * @returns {Promise<Result>}
 */
export async function askWorker(script, question, { signal, transfer = [] } = {}) {
  const module = await engineModule();
  signal?.throwIfAborted();
  const worker = new Worker(script, { type: "module" });
  const settled = new AbortController();
  /** @type {Promise<Result>} */
  const result = new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) =>
      "error" in data ? reject(new Error(data.error)) : resolve(data.result);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error("the background worker stopped unexpectedly"));
    };
    signal?.addEventListener("abort", () => reject(signal.reason), { signal: settled.signal });
    worker.postMessage({ module, ...question }, transfer);
  });
  return result.finally(() => {
    settled.abort();
    worker.terminate();
  });
}
