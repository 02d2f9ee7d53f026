/** Runs one share of a search in short slices, so that it can hear a stop or a better game. */

import init, { SameGameSearch } from "../../pkg/gridfall.js";
import { messageOf } from "../errors.js";

/** @import { Order, Reply } from "./messages.js" */

const SLICE_SECONDS = 0.02;

/** @type {Promise<{ memory: WebAssembly.Memory }> | undefined} */
let loading;
/** @type {WebAssembly.Memory | undefined} */
let memory;
/**
 * `told` is the best score that the pool already has.
 * @type {{ id: number, search: SameGameSearch, deadline: number, told?: number } | undefined}
 */
let job;

/** A message to ourselves lets others in between slices, which a resolved promise does not. */
const turns = new MessageChannel();

/** @param {Reply} message */
const reply = (message) => postMessage(message);

/** @param {Order} order */
function obey(order) {
  if (order.type === "load") reply({ type: "ready" });
  if (order.type === "start") start(order);
  if (order.type === "offer" && order.id === job?.id) job.search.offer(order.moves);
  if (order.type === "stop" && order.id === job?.id) report(true);
  if (order.type === "slice" && order.id === job?.id) slice();
}

/** @param {Order & { type: "start" }} order */
function start({ id, board, rules, settings, known, deadline }) {
  job = { id, search: new SameGameSearch(board, rules, settings), deadline };
  if (known) job.search.offer(known);
  report(false);
}

function slice() {
  job?.search.runSlice(SLICE_SECONDS, Math.max(0, job.deadline - Date.now()) / 1000);
  report(false);
}

/** Posts the best game, then ends the job or queues its next slice. @param {boolean} stopped */
function report(stopped) {
  if (!job) return;
  const { id, search, deadline } = job;
  const best = search.best(job.told);
  const ended = stopped || search.isFinished() || Date.now() >= deadline;
  job.told = best.score;
  reply({ type: "report", id, best, ended, bytes: memory?.buffer.byteLength ?? 0 });
  if (ended) {
    search.free();
    job = undefined;
  } else {
    turns.port2.postMessage({ type: "slice", id });
  }
}

/** @param {MessageEvent<Order>} event */
async function onMessage({ data: order }) {
  try {
    if (order.type === "load") loading = init({ module_or_path: order.module });
    memory = (await loading)?.memory;
    obey(order);
  } catch (error) {
    job = undefined;
    reply({ type: "failed", reason: messageOf(error) });
  }
}

addEventListener("message", onMessage);
turns.port1.onmessage = onMessage;
