import init from "../../pkg/gridfall.js";

const WASM = new URL("../../pkg/gridfall_bg.wasm", import.meta.url);

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

async function compile() {
  const response = await fetch(WASM);
  if (!response.ok) throw new Error(`${WASM.pathname} could not be fetched (${response.status})`);
  // Streaming needs the right MIME type, which some hosts do not send.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/** The compiled solver. It is fetched once, and posted to each worker. */
export function engineModule() {
  compiled ??= compile();
  return compiled;
}

/** Makes the exports of `pkg/gridfall.js` callable on this thread. */
export async function loadEngine() {
  await init({ module_or_path: await engineModule() });
}
