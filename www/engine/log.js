// Reads what a solver in any language printed: `set ROW COLUMN DIGIT` lines, or one board after another.
import { failure } from "./arguments.js";
import { MAX_WRITES, packWrite } from "./writes.js";

/** @typedef {{ size: number, cells: number[] }} Grid */

const SIZES = [4, 6, 9, 16, 25];
const SET_LINES = /^[ \t]*set[ \t]+(-?\d+)[ \t,]+(-?\d+)[ \t,]+(-?\d+|[._])[ \t]*\r?$/gim;
/** Boards that gain a digit this many times are a search, and no list of puzzles. */
const FEWEST_PLACEMENTS = 3;

/**
 * The cells on a line, with 0 for a blank. A label such as "Step 3:" before them is passed over.
 * @param {string} line
 */
function cellsOn(line) {
  const text = line.slice(line.lastIndexOf(":") + 1).replace(/\b(none|null)\b/gi, "0");
  if (/\p{L}/u.test(text)) return [];
  // From 16×16 up a cell may take two characters, and then the cells stand apart.
  const words = text.match(/[\d._*]+/g) ?? [];
  const cells = words.length >= 16 && words.every((word) => word.length <= 2) ? words : [...words.join("")];
  const isRowOrBoard = SIZES.some((size) => [size, size * size].includes(cells.length));
  return isRowOrBoard ? cells.map((cell) => Number(cell) || 0) : [];
}

/**
 * Each board in a text, written as rows or on one line.
 * @param {string} text
 * @returns {Generator<Grid>}
 */
function* boardsIn(text) {
  /** @type {number[][]} */
  let rows = [];
  for (const [line] of text.matchAll(/.+/g)) {
    const cells = cellsOn(line);
    if (cells.length === 0) continue;
    // Sixteen cells are a whole 4×4, unless they hold a bigger digit or follow a row that did.
    const root = Math.sqrt(cells.length);
    const isWhole = SIZES.includes(root) && cells.every((digit) => digit <= root) && rows[0]?.length !== cells.length;
    rows = rows[0]?.length === cells.length ? [...rows, cells] : [cells];
    if (!isWhole && rows.length < cells.length) continue;
    yield { size: isWhole ? root : cells.length, cells: rows.flat() };
    rows = [];
  }
}

/** Collects writes, and refuses one too many. */
function writeList() {
  /** @type {number[]} */
  const writes = [];
  const add = (/** @type {number} */ cell, /** @type {number} */ digit) => {
    if (writes.push(packWrite(cell, digit)) <= MAX_WRITES) return;
    const limit = MAX_WRITES.toLocaleString("en");
    throw failure("log-too-long", `The log has more than ${limit} writes. Try an easier puzzle.`, { limit });
  };
  return { add, packed: () => Uint32Array.from(writes) };
}

/** @type {(text: string, size: number) => Uint32Array} */
function readSetLines(text, size) {
  const writes = writeList();
  for (const match of text.matchAll(SET_LINES)) {
    const [row, column, digit] = match.slice(1).map((number) => Number(number) || 0);
    if (Math.min(row, column, digit) < 0 || Math.max(row + 1, column + 1, digit) > size) {
      const line = text.slice(0, match.index).split("\n").length;
      const details = { line: String(line), text: match[0].trim(), size: String(size), last: String(size - 1) };
      const message =
        `Line ${line} of the log, "${details.text}", does not fit a ${size}×${size} puzzle. ` +
        `Rows and columns run from 0 to ${size - 1}, and digits from 1 to ${size}, with 0 for an empty cell.`;
      throw Object.assign(failure("log-bad-write", message, details), { line });
    }
    writes.add(row * size + column, digit);
  }
  return writes.packed();
}

/**
 * The writes that lead from each board to the next.
 * @param {Grid} puzzle
 * @param {Iterable<Grid>} boards
 */
function readChanges(puzzle, boards) {
  const writes = writeList();
  let before = puzzle.cells;
  const writtenAt = before.map(() => 0);
  let clock = 0;
  for (const { size, cells } of boards) {
    if (size !== puzzle.size || cells.some((digit) => digit > size)) continue;
    const changed = [...cells.keys()].filter((cell) => cells[cell] !== before[cell]);
    const filled = changed.filter((cell) => cells[cell]);
    // A search erases its latest digit first. One new digit may simply have replaced the old one.
    const erased = changed.filter((cell) => before[cell] && (!cells[cell] || filled.length > 1));
    for (const cell of erased.sort((a, b) => writtenAt[b] - writtenAt[a])) writes.add(cell, 0);
    for (const cell of filled) {
      writes.add(cell, cells[cell]);
      writtenAt[cell] = ++clock;
    }
    before = cells;
  }
  return writes.packed();
}

/**
 * The puzzle that a log begins with, if it does.
 * @param {string} text
 * @returns {Grid | undefined}
 */
export function puzzleOfLog(text) {
  const firstSet = text.search(SET_LINES);
  return boardsIn(firstSet < 0 ? text : text.slice(0, firstSet)).next().value;
}

/**
 * @template {Grid} Puzzle
 * @param {string} text
 * @param {Puzzle} [puzzle] What `set` lines were written on. Without it, a board before the first of them is.
 * @returns {{ puzzle: Puzzle | Grid, packed: Uint32Array }}
 */
export function readLog(text, puzzle) {
  if (text.search(SET_LINES) >= 0) {
    const givens = puzzle ?? puzzleOfLog(text);
    if (!givens) throw failure("log-no-puzzle", "The log does not say which puzzle it solves. Print that first.");
    return { puzzle: givens, packed: readSetLines(text, givens.size) };
  }
  const boards = boardsIn(text);
  const first = boards.next().value;
  const packed = first && readChanges(first, boards);
  if (packed?.length) return { puzzle: first, packed };
  throw failure("log-empty", 'The log has no "set ROW COLUMN DIGIT" line, and no board that changes.');
}

/**
 * Whether a text is a solver's log, and not a list of puzzles.
 * @param {string} text
 */
export function looksLikeLog(text) {
  if (text.search(SET_LINES) >= 0) return true;
  let changes = 0;
  /** @type {number[] | undefined} */
  let before;
  for (const { cells } of boardsIn(text)) {
    // From one board of a search to the next, one digit is placed at most.
    const placed = cells.filter((digit, cell) => before && digit && digit !== before[cell]).length;
    changes += placed;
    if (placed > 1 || changes === FEWEST_PLACEMENTS) return placed === 1;
    before = cells;
  }
  return false;
}
