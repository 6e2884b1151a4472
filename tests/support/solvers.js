// A backtracking solver that records its writes, in many styles and with the slips that learners make.
import { homeOf, upTo } from "./rules.js";

export const LINES = { place: 19, erase: 22 };

/** Each is right. */
export const STYLES = {
  "as the tutorials write it": {},
  "with digits falling": { falling: true },
  "column by column": { cells: "columns" },
  "from the last cell": { cells: "backwards" },
  "fewest candidates first": { cells: "fewest" },
  "writing before it tests": { writeFirst: true },
  "erasing only after the last digit": { eraseLate: true },
  "never erasing, with tables of used digits": { tables: true },
};

/** Each is wrong, with the code and the unit of its finding. */
export const SLIPS = {
  "no row check": [{ unchecked: "row" }, "illegal", "row"],
  "no column check": [{ unchecked: "column" }, "illegal", "column"],
  "no box check": [{ unchecked: "box" }, "illegal", "box"],
  "a box check that stops short": [{ shortBox: true }, "illegal", "box"],
  "a column check that skips the wrong cell": [{ skipsDiagonal: true }, "illegal", "column"],
  "no erasing": [{ noErase: true }, "no-undo"],
  "a loop that stops before the last digit": [{ without: "last" }, "skipped-digit"],
  "a loop that starts after the first digit": [{ without: "first" }, "skipped-digit"],
  "giving up after one digit": [{ oneDigit: true }, "skipped-digit"],
  "stopping at the first dead end": [{ greedy: true }, "gave-up"],
  "erasing with row and column swapped": [{ swapped: true }, ["given-changed", "no-undo"]],
  "not passing success on": [{ unwinds: true }, "lost-solution"],
};

/** Runs the solver, for `limit` writes at most. */
export function record({ cells: givens }, habits = {}, limit = 200_000) {
  const size = Math.sqrt(givens.length);
  const board = [...givens];
  // What the solver believes: the board itself, unless it keeps tables.
  const believed = habits.tables ? [...givens] : board;
  const writes = [];
  const write = (cell, digit) => {
    board[cell] = digit;
    writes.push({ cell, digit, line: digit ? LINES.place : LINES.erase });
  };

  const all = upTo(board.length);
  const transposed = (cell) => (cell % size) * size + Math.floor(cell / size);
  const boxEnds = (cell) => all.findLast((other) => homeOf(board, other, "box") === homeOf(board, cell, "box"));
  const isShort = (other) => habits.shortBox && other % size === boxEnds(other) % size;
  const sees = (cell, other) => (unit) =>
    unit !== habits.unchecked &&
    homeOf(board, cell, unit) === homeOf(board, other, unit) &&
    !(unit === "box" && isShort(other)) &&
    !(unit === "column" && habits.skipsDiagonal && other === transposed(other));
  const peers = all.map((cell) => all.filter((o) => o !== cell && ["row", "column", "box"].some(sees(cell, o))));
  const fits = (cell, digit) => peers[cell].every((other) => believed[other] !== digit);

  const rising = upTo(size).map((n) => n + 1);
  const kept = rising.filter((digit) => digit !== { first: 1, last: size }[habits.without]);
  const digits = habits.falling ? kept.toReversed() : kept;
  const order = { columns: all.map(transposed), backwards: all.toReversed() }[habits.cells] ?? all;
  const choices = (cell) => rising.filter((digit) => fits(cell, digit)).length;
  function choose() {
    const blanks = order.filter((cell) => believed[cell] === 0);
    return (habits.cells === "fewest" ? blanks.toSorted((a, b) => choices(a) - choices(b)) : blanks)[0];
  }
  function erase(cell) {
    if (habits.tables) believed[cell] = 0;
    else if (!habits.noErase) write(habits.swapped ? transposed(cell) : cell, 0);
  }

  function solve() {
    const cell = choose();
    if (cell === undefined) return !habits.unwinds;
    for (const digit of digits) {
      if (writes.length >= limit) return true;
      if (habits.writeFirst) write(cell, digit);
      if (!fits(cell, digit)) continue;
      if (!habits.writeFirst) write(cell, digit);
      believed[cell] = digit;
      if (solve() || habits.greedy) return true;
      if (!habits.eraseLate && !habits.writeFirst) erase(cell);
      if (habits.oneDigit) break;
    }
    if (habits.eraseLate || habits.writeFirst) erase(cell);
    return false;
  }
  solve();
  return { writes, board, ended: writes.length < limit };
}
