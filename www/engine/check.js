import { Checking } from "#glue/glue.js";
import { demand, puzzleParts } from "./arguments.js";
import { finish, jobOf } from "./job.js";
import { findClashes } from "./search.js";
/** @import { PuzzleLike } from "./types.js" */

/** @typedef {"clash" | "none" | "unique" | "many" | "unknown"} Verdict "unknown" means that the budget ran out. */

/**
 * @typedef {object} CheckOptions
 * @property {number} [limit] How many solutions to count; 2 by default. The verdict holds whatever the limit.
 * @property {number} [budget] How many placements to make before giving up; 10,000,000 by default.
 */

/**
 * @typedef {object} Check
 * @property {Verdict} verdict
 * @property {number} solutions How many were found, up to the limit.
 * @property {number[]} [solution] The cells of the first.
 * @property {[number, number][]} clashes The pairs of cells whose givens clash.
 */

/**
 * @param {string} name
 * @param {number | undefined} value
 * @param {number} least
 */
function demandCount(name, value, least) {
  if (value === undefined || value === Infinity) return;
  const valid = Number.isInteger(value) && value >= least;
  demand(valid, `The ${name} must be a whole number from ${least} up, not ${String(value)}.`);
}

/**
 * `check` in slices. The result is the same however the work is cut up.
 * @param {PuzzleLike} puzzle
 * @param {CheckOptions} [options]
 * @returns {import("./job.js").Job<Check>}
 */
export function startCheck(puzzle, options) {
  demand(typeof (options ?? {}) === "object", "The options must be an object.");
  const { limit, budget } = options ?? {};
  demandCount("limit", limit, 1);
  demandCount("budget", budget, 0);
  const [cells] = puzzleParts(puzzle);
  const checking = new Checking(cells, limit, budget);
  return jobOf(checking, (ms) => {
    const done = checking.work(ms);
    if (!done) return null;
    const [verdict, solutions, solution] = done;
    const clashes = verdict === "clash" ? findClashes(cells) : [];
    return { verdict, solutions, ...(solution && { solution: [...solution] }), clashes };
  });
}

/**
 * Finds out whether a puzzle has no solution, one, or several.
 * @param {PuzzleLike} puzzle
 * @param {CheckOptions} [options]
 * @returns {Check}
 */
export const check = (puzzle, options) => finish(startCheck(puzzle, options));
