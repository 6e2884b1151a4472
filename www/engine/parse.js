import { demand } from "./arguments.js";
import { readPlain } from "./search.js";

/**
 * Reads the puzzles in a text.
 * @param {string} text
 * @returns {import("./types.js").Puzzle[]}
 */
export function parse(text) {
  demand(typeof text === "string", "The puzzle must be given as text.");
  return [readPlain(text)];
}
