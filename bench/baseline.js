// The speed baseline: a 9×9 solver as tutorials write it. Fills in and returns the 81 cells.
/** @param {number[]} grid */
export function tutorial(grid) {
  /** @type {(cell: number, digit: number) => boolean} */
  const fits = (cell, digit) => {
    const row = (cell / 9) | 0,
      column = cell % 9,
      corner = (row - (row % 3)) * 9 + column - (column % 3);
    for (let i = 0; i < 9; i++) if (grid[row * 9 + i] === digit || grid[i * 9 + column] === digit) return false;
    for (let i = 0; i < 3; i++) for (let j = 0; j < 3; j++) if (grid[corner + i * 9 + j] === digit) return false;
    return true;
  };
  /** @type {(cell: number) => boolean} */
  const solve = (cell) => {
    while (cell < 81 && grid[cell]) cell++;
    if (cell === 81) return true;
    for (let digit = 1; digit <= 9; digit++) {
      if (!fits(cell, digit)) continue;
      grid[cell] = digit;
      if (solve(cell + 1)) return true;
      grid[cell] = 0;
    }
    return false;
  };
  solve(0);
  return grid;
}
