/** Has the site kept for use offline. Where the browser refuses, it still works online. */
export function keepOffline() {
  // The address is relative to the page, so that the site can live under any path.
  navigator.serviceWorker
    ?.register("service-worker.js", { updateViaCache: "none" })
    .catch(() => {});
}
