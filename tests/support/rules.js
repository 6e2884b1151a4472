// The rules of the game, slow and obvious, to hold the engine against.

const BOX_HEIGHTS = { 4: 2, 6: 2, 9: 3, 16: 4, 25: 5 };

export const SIZES = [4, 6, 9, 16, 25];
export const UNITS = ["row", "column", "box"];
export const SEARCHES = ["backtracking", "fewest-candidates", "cross-hatching", "dancing-links"];

export const upTo = (count) => [...Array(count).keys()];
export const digitsOf = (board) => upTo(Math.sqrt(board.length)).map((n) => n + 1);
export const blanksOf = (board) => upTo(board.length).filter((cell) => board[cell] === 0);
export const maskOf = (digits) => digits.reduce((mask, digit) => mask | (1 << (digit - 1)), 0);

/** Reads one line of digits, or of space-separated numbers. Anything else is a blank. */
export const cellsOf = (line) => line.split(line.includes(" ") ? " " : "").map((symbol) => Number(symbol) || 0);

/** Which row, column or box the cell is in. */
export function homeOf(board, cell, unit) {
  const size = Math.sqrt(board.length);
  const [row, column, height] = [Math.floor(cell / size), cell % size, BOX_HEIGHTS[size]];
  if (unit !== "box") return unit === "row" ? row : column;
  return Math.floor(row / height) * height + Math.floor(column / (size / height));
}

export const sharedUnits = (board, a, b) => UNITS.filter((unit) => homeOf(board, a, unit) === homeOf(board, b, unit));

export const membersOf = (board, unit, index) =>
  upTo(board.length).filter((cell) => homeOf(board, cell, unit) === index);

export function candidatesOf(board, cell) {
  const seen = board.filter((digit, other) => digit && sharedUnits(board, cell, other).length > 0);
  return digitsOf(board).filter((digit) => !seen.includes(digit));
}

export function clashesOf(board) {
  const clash = (a, b) => a < b && board[a] && board[a] === board[b] && sharedUnits(board, a, b).length > 0;
  const cells = upTo(board.length);
  return cells.flatMap((a) => cells.filter((b) => clash(a, b)).map((b) => [a, b]));
}

export const solves = (solution, givens) =>
  solution.length === givens.length &&
  solution.every((digit, cell) => digit > 0 && [0, digit].includes(givens[cell])) &&
  clashesOf(solution).length === 0;

/** Each unmet need with the `[cell, digit]` pairs that can meet it: the cells, then rows, columns and boxes. */
export function openNeeds(board) {
  const ways = blanksOf(board).flatMap((cell) => candidatesOf(board, cell).map((digit) => [cell, digit]));
  const needs = blanksOf(board).map((cell) => ({ need: { cell }, ways: ways.filter((way) => way[0] === cell) }));
  for (const unit of UNITS) {
    for (const index of upTo(Math.sqrt(board.length))) {
      const members = membersOf(board, unit, index);
      const inUnit = ways.filter(([cell]) => members.includes(cell));
      for (const digit of digitsOf(board).filter((digit) => members.every((cell) => board[cell] !== digit))) {
        needs.push({ need: { unit, index, digit }, ways: inUnit.filter((way) => way[1] === digit) });
      }
    }
  }
  return needs;
}

/** A regular full grid with about `percent` of its cells kept, and its digits renamed at random. */
export function randomGivens(below, size, percent) {
  const height = BOX_HEIGHTS[size];
  const names = [];
  for (const n of upTo(size)) names.splice(below(n + 1), 0, n + 1);
  return upTo(size * size).map((cell) => {
    const row = Math.floor(cell / size);
    const shift = (row % height) * (size / height) + Math.floor(row / height);
    return below(100) < percent ? names[(cell + shift) % size] : 0;
  });
}

/** The same givens and one more that clashes with none, but may well leave no solution. */
export function withStray(below, givens) {
  const blanks = blanksOf(givens);
  if (blanks.length === 0) return givens;
  const cell = blanks[below(blanks.length)];
  const candidates = candidatesOf(givens, cell);
  return givens.with(cell, candidates[below(candidates.length)] ?? 0);
}
