// From the text of a log to its verdict. A long one is read in the judge's worker.
import { puzzleOfLog, readLog } from "../../engine/log.js";
import { reviewPacked } from "../../engine/review.js";

/** @typedef {import("../types.js").Grid} Grid */

/**
 * @typedef {object} LogReview
 * @property {Grid} puzzle
 * @property {boolean} isOwnPuzzle Whether the log begins with that puzzle.
 * @property {Uint32Array} packed
 * @property {import("../../engine/review.js").FullReview} review
 */

/**
 * @param {string} text
 * @param {Grid} assumed The puzzle of a log that does not begin with one.
 * @returns {LogReview}
 */
export function reviewLog(text, assumed) {
  const own = puzzleOfLog(text);
  const { puzzle, packed } = readLog(text, own ?? assumed);
  return { puzzle, isOwnPuzzle: Boolean(own), packed, review: reviewPacked(puzzle, packed) };
}
