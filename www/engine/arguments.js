// Checks on what callers pass, made before it crosses into WebAssembly, where it would be coerced.
/** @import { Failure, PuzzleLike } from "./types.js" */

/**
 * @param {string} code
 * @param {string} message
 * @param {Record<string, string>} [details]
 * @returns {Failure}
 */
export const failure = (code, message, details = {}) => Object.assign(new Error(message), { code, details });

/**
 * @param {unknown} valid
 * @param {string} message
 * @returns {asserts valid}
 */
export function demand(valid, message) {
  if (!valid) throw failure("bad-argument", message);
}

/**
 * The cells and symbols of a puzzle, as the engine takes them.
 * @param {PuzzleLike} puzzle
 * @returns {[Uint8Array, string[]]}
 */
export function puzzleParts(puzzle) {
  const { size, cells, symbols = [] } = puzzle ?? {};
  demand(Array.isArray(cells) || ArrayBuffer.isView(cells), "A puzzle needs an array of cells.");
  const bytes = Uint8Array.from(cells, (cell) => (typeof cell === "number" ? cell : 0));
  const odd = bytes.findIndex((byte, index) => byte !== cells[index]);
  demand(odd < 0, `Cell ${odd} holds ${String(cells[odd])}, which is neither 0 nor a digit.`);
  demand(
    size === undefined || size * size === bytes.length,
    `A puzzle of size ${size} cannot have ${bytes.length} cells.`,
  );
  demand(Array.isArray(symbols), "The symbols must be an array.");
  return [bytes, symbols.map(String)];
}
