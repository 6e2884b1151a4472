import { leftOut } from "#embed/methods.js";

/** @type {string[]} The methods that sudoku-steps.js lacks, for a script that has them all and writes tags. */
export const NOT_IN_SMALL_EMBED = leftOut;
