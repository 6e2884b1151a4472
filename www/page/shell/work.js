// Long work in slices, a few milliseconds a frame, so that the page never blocks.
import { wake } from "../../player/frames.js";

/**
 * Calls `slice` on each frame until it returns something truthy.
 * @template T
 * @param {(ms: number) => T | null | false} slice
 * @param {AbortSignal} [signal]
 * @returns {Promise<T | null>} Null if it was aborted.
 */
export const inSlices = (slice, signal) =>
  new Promise((resolve, reject) =>
    wake((_, ms) => {
      try {
        const result = signal?.aborted ? null : slice(ms);
        if (!result && !signal?.aborted) return true;
        resolve(result || null);
      } catch (error) {
        reject(error);
      }
      return false;
    }),
  );

/**
 * Runs one of the engine's resumable jobs to its result, and frees it.
 * @template T
 * @param {import("../../engine/job.js").Job<T>} job
 * @param {AbortSignal} [signal]
 */
export const finishInSlices = (job, signal) => inSlices((ms) => job.work(ms), signal).finally(() => job.free());
