import { engineModule } from "../engine.js";
import { messageOf } from "../errors.js";
import { WORKERS } from "../workers.js";

/** @import { Order, Progress, Reply } from "./messages.js" */

/** A worker that the browser kills says nothing, so this long a silence counts as death. */
const SILENT_SECONDS = 6;

/** One search worker, watched for crashes and silence. */
export class WatchedWorker {
  /** Resolves when the worker can search, or has died. */
  ready;
  /** The job it has not yet ended. @type {number | undefined} */
  busyWith;
  #worker = new Worker(WORKERS.search, { type: "module" });
  #loaded;
  #silence = 0;
  #watch;
  #onDeath;
  #settle = () => {};

  /** @param {(progress: Progress) => void} onProgress @param {(reason: string) => void} onDeath */
  constructor(onProgress, onDeath) {
    this.#onDeath = onDeath;
    this.ready = new Promise((resolve) => {
      this.#settle = () => resolve(undefined);
    });
    /** @param {MessageEvent<Reply>} event */
    this.#worker.onmessage = ({ data }) => {
      this.#silence = 0;
      if (data.type === "ready") this.#settle();
      if (data.type === "failed") this.#die(data.reason);
      if (data.type !== "report") return;
      if (data.ended && data.id === this.busyWith) this.busyWith = undefined;
      onProgress(data);
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#die(event.message || "it could not be started");
    };
    // Ticks are counted rather than time, which would also pass while the tab is frozen.
    this.#watch = setInterval(() => {
      this.#silence = this.busyWith === undefined ? 0 : this.#silence + 1;
      if (this.#silence > SILENT_SECONDS) this.#die("it stopped answering");
    }, 1000);
    this.#loaded = engineModule()
      .then((module) => this.#worker.postMessage({ type: "load", module }))
      .catch((error) => this.#die(messageOf(error)));
  }

  /** @param {Order} order */
  send(order) {
    if (order.type === "start") this.busyWith = order.id;
    this.#loaded.then(() => this.#worker.postMessage(order));
  }

  retire() {
    clearInterval(this.#watch);
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#onDeath = () => {};
    this.#settle();
  }

  /** @param {string} reason */
  #die(reason) {
    const onDeath = this.#onDeath;
    this.retire();
    onDeath(reason);
  }
}
