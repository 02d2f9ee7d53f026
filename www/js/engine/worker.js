/** The script of every worker: it answers calls to the engine's functions. */

import * as wasm from "../../pkg/gridfall.js";
import * as pictures from "./worker-picture.js";
import * as searches from "./worker-search.js";

const calls = { ...wasm, ...pictures, ...searches, load };

/**
 * @typedef {typeof calls} Exports
 * @typedef {{ [K in keyof Exports as Exports[K] extends (...args: never[]) => unknown ? K : never]: Exports[K] }} Calls
 * @typedef {{ id: number, name: keyof Calls, args: unknown[] }} Call
 */

/**
 * A call ends with a result or an error. A generator first sends each of its values as progress.
 * @typedef {{ progress: unknown } | { result: unknown } | { error: string, fact: unknown }} Reply
 */

/** The first call to any worker. @param {WebAssembly.Module} module */
function load(module) {
  wasm.initSync({ module });
}

/** @param {MessageEvent<Call>} event */
self.onmessage = async ({ data: { id, name, args } }) => {
  /** @param {Reply} reply */
  const send = (reply) => postMessage({ id, ...reply });
  try {
    const result = await Reflect.apply(calls[name], undefined, args);
    const isGenerator = Boolean(result?.[Symbol.asyncIterator]);
    if (isGenerator) for await (const progress of result) send({ progress });
    send({ result: isGenerator ? undefined : result });
  } catch (error) {
    send({ error: String(Object(error).message ?? error), fact: Object(error).fact });
  }
};
