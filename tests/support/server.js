import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { inRepository } from "./files.js";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/**
 * A static host on a free loopback port, serving `folder` under the path `base`.
 * Assign to the result's `folder` to deploy another build, or set `silent` to answer nothing.
 */
export async function serve({ folder = inRepository("www"), base = "/", types, headers } = {}) {
  const server = createServer(async (request, response) => {
    if (host.silent) return;
    const { pathname } = new URL(request.url, host.url);
    const file = pathname.replace(/\/$/, "/index.html").slice(base.length);
    const body = await readFile(join(host.folder, file)).catch(() => null);
    if (!body || !pathname.startsWith(base)) return response.writeHead(404).end();
    const type = { ...TYPES, ...types }[extname(file)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, ...headers }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = {
    folder,
    url: `http://127.0.0.1:${server.address().port}${base}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}
