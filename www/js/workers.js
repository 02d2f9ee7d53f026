/**
 * Where each worker's script is. The addresses are kept in this folder because the site's bundle
 * lies here too, and `import.meta.url` then means the bundle.
 */
export const WORKERS = {
  search: new URL("solver/worker.js", import.meta.url),
  task: new URL("solver/task-worker.js", import.meta.url),
  picture: new URL("picture/worker.js", import.meta.url),
};
