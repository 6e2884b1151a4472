// Work that can be done in slices, so that a page never blocks on it.
import { failure } from "./arguments.js";

/**
 * @template Result
 * @typedef {object} Job
 * @property {(ms: number) => Result | null} work Works for about `ms`. Gives null until there is a result.
 * @property {() => void} free Gives the memory back, which a job that ends does by itself. It may be called twice.
 */

/**
 * @template Result
 * @param {{ free(): void }} worker
 * @param {(ms: number) => Result | null} work
 * @returns {Job<Result>}
 */
export function jobOf(worker, work) {
  /** @type {Result | null} */
  let result = null;
  let freed = false;
  const free = () => {
    if (!freed) worker.free();
    freed = true;
  };
  return {
    free,
    work(ms) {
      if (result) return result;
      if (freed) throw failure("freed", "This work has been freed.");
      result = work(ms);
      if (result) free();
      return result;
    },
  };
}

/**
 * @template Result
 * @param {Job<Result>} job
 */
export function finish(job) {
  try {
    return /** @type {Result} */ (job.work(Infinity));
  } finally {
    job.free();
  }
}
