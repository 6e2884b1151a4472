// What the player knows of each method. Its words are in the catalogue, under start.NAME and code.NAME.

/**
 * @typedef {object} MethodTraits
 * @property {Record<string, number>} lines The line of its pseudocode, from 0, for each kind of step.
 *   "guess" and "repeat" stand for a place and an inspect that are one.
 * @property {number} horizon How many steps past the playhead the player looks ahead.
 * @property {boolean} [triesDigits] Whether it checks each digit of a cell in turn.
 */

const BACKTRACKING_LINES = { solved: 2, reject: 4, place: 5, backtrack: 7, exhausted: 8 };
const HORIZON = 2e7;

/** @type {Record<import("../engine/types.js").Method, MethodTraits>} */
export const METHODS = {
  backtracking: { lines: BACKTRACKING_LINES, horizon: 1e9, triesDigits: true },
  "fewest-candidates": { lines: BACKTRACKING_LINES, horizon: HORIZON, triesDigits: true },
  "cross-hatching": {
    lines: { strike: 1, place: 2, stuck: 3, solved: 4, stall: 5, guess: 6, backtrack: 7, exhausted: 8 },
    horizon: HORIZON,
  },
  "dancing-links": { lines: { solved: 1, stuck: 3, place: 5, guess: 5, backtrack: 7, exhausted: 8 }, horizon: HORIZON },
  validate: { lines: { valid: 4, invalid: 4, repeat: 7, inspect: 8 }, horizon: HORIZON },
};
