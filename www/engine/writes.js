// A recording's writes, packed into one number each. src/recording/mod.rs reads the same bits.
import { demand, failure, puzzleParts } from "./arguments.js";

/**
 * One assignment to a cell.
 * @typedef {object} Write
 * @property {number} cell
 * @property {number} digit 0 clears the cell.
 * @property {number} [line] The line of the program that made it, counted from 1.
 */

/** The most writes that a program or a log is recorded for. */
export const MAX_WRITES = 5_000_000;
const MAX_LINE = 0xffff;

/** @type {(cell: number, digit: number, line?: number) => number} The digit may be up to 63. Line 0 is none. */
export const packWrite = (cell, digit, line = 0) => (cell | (digit << 10) | (line << 16)) >>> 0;

/** @type {(packed: number) => Required<Write>} */
export const unpackWrite = (packed) => ({ cell: packed & 0x3ff, digit: (packed >> 10) & 0x3f, line: packed >>> 16 });

/** @type {(value: number, most: number) => boolean} */
const isUpTo = (value, most) => Number.isInteger(value) && value >= 0 && value <= most;

/**
 * Checks and packs the writes that a caller passes.
 * @param {import("./types.js").PuzzleLike} puzzle
 * @param {Write[]} writes
 */
export function packWrites(puzzle, writes) {
  const cellCount = puzzleParts(puzzle)[0].length;
  demand(Array.isArray(writes), "The writes must be an array.");
  const size = Math.round(Math.sqrt(cellCount));
  /** @type {(index: number, name: string, value: unknown, most: number) => never} */
  const refuse = (index, name, value, most) => {
    const message = `The ${name} of write ${index + 1} is ${String(value)}, not a whole number from 0 to ${most}.`;
    throw failure("bad-write", message, { write: String(index + 1) });
  };
  const packed = new Uint32Array(writes.length);
  for (let index = 0; index < writes.length; index++) {
    const { cell, digit, line } = writes[index] ?? {};
    if (!isUpTo(cell, cellCount - 1)) refuse(index, "cell", cell, cellCount - 1);
    if (!isUpTo(digit, size)) refuse(index, "digit", digit, size);
    if (!isUpTo(line ?? 0, MAX_LINE)) refuse(index, "line", line, MAX_LINE);
    packed[index] = packWrite(cell, digit, line ?? 0);
  }
  return packed;
}
