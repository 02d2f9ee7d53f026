import * as engine from "../../pkg/gridfall.js";
import { messageOf } from "../errors.js";

/** @param {MessageEvent<{ module: WebAssembly.Module, name: string, args: unknown[] }>} event */
self.onmessage = async ({ data: { module, name, args } }) => {
  try {
    await engine.default({ module_or_path: module });
    self.postMessage({ result: Reflect.apply(Reflect.get(engine, name), undefined, args) });
  } catch (error) {
    self.postMessage({ error: messageOf(error) });
  }
};
