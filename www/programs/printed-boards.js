// Finds the answers in what a program printed. Programs draw a board in every possible way, so all that is looked for is
// a run of digits that fills the puzzle and agrees with its givens.

/** Colour codes, NumPy's `np.int64(5)`, and a dictionary's keys, such as `'A1':` and `(0, 1):`. */
// eslint-disable-next-line no-control-regex
const NOT_CELLS = /\x1b\[[\d;]*\w|\b(?:u?int|float)\d+|["']?\b\w+["']?:(?= ["'\d])(?<=[A-Za-z]\d["']?:)|\(\d+, \d+\):/g;
const MOST_BOARDS = 100;

/**
 * @param {string} text
 * @param {import("./types.js").Grid} puzzle
 * @returns {number[][]}
 */
export function printedBoards(text, { size, cells }) {
  const lines = text
    .replace(NOT_CELLS, " ")
    .split("\n")
    .map((line) => (line.match(size > 9 ? /[1-9]\d?/g : /[1-9]/g) ?? []).map(Number));
  // A row may have its number before it, or after it.
  const rows = lines.filter(({ length }) => length >= size && length <= size + 2);
  // So may a cell that has a line to itself.
  const cellsAlone = lines.map((line) => line.slice(-1));
  const readings = [lines, cellsAlone, rows.map((row) => row.slice(-size)), rows.map((row) => row.slice(0, size))];
  /** @type {Map<string, number[]>} */
  const boards = new Map();
  for (const digits of readings.map((reading) => reading.flat())) {
    for (let start = digits.length - cells.length; start >= 0 && boards.size < MOST_BOARDS; start--) {
      if (cells.some((given, cell) => given && digits[start + cell] !== given)) continue;
      const board = digits.slice(start, start + cells.length);
      boards.set(board.join(), board);
    }
  }
  return [...boards.values()];
}
