import { Generating } from "#tools/glue.js";
import { demand } from "./arguments.js";
import { finish, jobOf } from "./job.js";
/** @import { Puzzle } from "./types.js" */

/**
 * @typedef {object} GenerateOptions
 * @property {number} [size] 4, 6, 9 (the default) or 16.
 * @property {number} [seed] A whole number from 0 (the default) to 2^53 - 1.
 * @property {"short" | "medium" | "long"} [length] How long plain backtracking takes; "medium" by default.
 */

const LENGTHS = ["short", "medium", "long"];

/**
 * `generate` in slices. The result is the same however the work is cut up.
 * @param {GenerateOptions} [options]
 * @returns {import("./job.js").Job<Puzzle>}
 */
export function startGenerate(options) {
  demand(typeof (options ?? {}) === "object", "The options must be an object.");
  const { size = 9, seed = 0, length = "medium" } = options ?? {};
  demand(
    Number.isInteger(size) && size === size >>> 0,
    `The size must be the number 4, 6, 9 or 16, not ${String(size)}.`,
  );
  demand(
    Number.isSafeInteger(seed) && seed >= 0,
    `The seed must be a whole number from 0 to 2^53 - 1, not ${String(seed)}.`,
  );
  demand(LENGTHS.includes(length), `The length must be "short", "medium" or "long", not ${String(length)}.`);
  const generating = new Generating(size, seed, LENGTHS.indexOf(length));
  return jobOf(generating, (ms) => generating.work(ms));
}

/**
 * Makes a puzzle with exactly one solution. The same options always give the same puzzle.
 * @param {GenerateOptions} [options]
 * @returns {Puzzle}
 */
export const generate = (options) => finish(startGenerate(options));
