// In the command, a program runs in a worker thread. That keeps it to the limits, but does not confine it.
import { Worker } from "node:worker_threads";
import { LIMITS } from "../limits.js";
import { Sandbox } from "./sandbox.js";

/** Makes the thread look like a browser's worker, so that the same code runs in both. */
const AS_WEB_WORKER = `{
  const { parentPort } = require("node:worker_threads");
  globalThis.self = globalThis;
  globalThis.WorkerGlobalScope = Object;
  parentPort.once("message", (data) => self.onmessage({ data }));
  process.on("unhandledRejection", (reason) => self.onunhandledrejection?.({ reason, preventDefault() {} }));
}`;

/** @type {import("./connection.js").StartWorker} */
function startWorker(code, port, onDeath) {
  const resourceLimits = { maxOldGenerationSizeMb: LIMITS.megabytes };
  const worker = new Worker(AS_WEB_WORKER + code, { eval: true, execArgv: [], resourceLimits });
  worker.on("error", (error) => onDeath(error.message));
  worker.postMessage(port, [/** @type {any} */ (port)]);
  return () => void worker.terminate();
}

/** @param {URL} dist The address of dist/, with its final slash. */
export const nodeSandbox = (dist) => new Sandbox((path) => import(new URL(path, dist).href), startWorker);
