import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const inRepository = (path) => resolve(ROOT, path);

/** The path of a file of outside data, or null where that data is missing. */
export function sharedData(path) {
  const file = inRepository(`../shared/data/${path}`);
  return existsSync(file) ? file : null;
}

/** What the native command line prints. `cargo build --package gridfall-cli` builds it. */
export function gridfall(args, input) {
  const program = inRepository(`${process.env.CARGO_TARGET_DIR ?? "target"}/debug/gridfall`);
  return execFileSync(program, args, { input, encoding: "utf8", stdio: "pipe" }).trim();
}
