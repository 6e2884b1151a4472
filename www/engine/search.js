// What the player needs of the engine. It is all in the embed's build.
import { Search, clashes, parsePlain, unitIndexes } from "#glue/glue.js";
import { demand, puzzleParts } from "./arguments.js";
import { DEFAULT_METHOD, METHODS, ORDERS } from "./methods.js";
/** @import * as types from "./types.js" */

/** @type {types.Unit[]} */
export const UNITS = ["row", "column", "box"];

/**
 * @param {types.PuzzleLike} puzzle
 * @param {types.RunOptions} [options]
 * @returns {types.Search}
 */
export function openSearch(puzzle, options) {
  const { method = DEFAULT_METHOD, all = false, order = UNITS } = options ?? {};
  demand(Array.isArray(order), "The order must be an array.");
  const units = Uint8Array.from(order, (unit) => UNITS.indexOf(unit));
  const [cellOrder, digitOrder] = /** @type {const} */ (["cellOrder", "digitOrder"]).map((name) => {
    const [choices, chosen] = [/** @type {string[]} */ (ORDERS[name]), options?.[name]];
    if (chosen === undefined || !METHODS[method]?.options?.includes(name)) return 0;
    demand(choices.includes(chosen), `The ${name} must be one of ${choices.join(", ")}, not ${String(chosen)}.`);
    return choices.indexOf(chosen);
  });
  return new Search(...puzzleParts(puzzle), String(method), Boolean(all), units, cellOrder, digitOrder);
}

/**
 * Reads one puzzle, written as one line or a block of rows.
 * @param {string} text
 * @param {string[]} [symbols] The symbols to show, which the text may also be written in.
 * @returns {types.Puzzle}
 */
export const readPlain = (text, symbols = []) => parsePlain(text, symbols);

/**
 * @param {ArrayLike<number>} cells
 * @returns {[number, number][]} The pairs of cells whose digits clash.
 */
export const findClashes = (cells) => clashes(Uint8Array.from(cells));

/** @type {Map<number, Record<types.Unit, Uint8Array>>} */
const homesBySize = new Map();

/**
 * For each kind of unit and each cell, which one the cell is in, counted from 0.
 * @param {number} size
 */
export function homesOf(size) {
  const homes = homesBySize.get(size) ?? {
    row: unitIndexes(size, 0),
    column: unitIndexes(size, 1),
    box: unitIndexes(size, 2),
  };
  homesBySize.set(size, homes);
  return homes;
}
