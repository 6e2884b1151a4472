// `check` against the npm package @algorithm.ts/sudoku. It runs in Node and in a browser.

const ROUNDS = 3;

/**
 * @param {() => number[][]} solveAll
 * @returns {{ ms: number, solutions: number[][] }}
 */
function timed(solveAll) {
  const start = performance.now();
  const solutions = solveAll();
  return { ms: performance.now() - start, solutions };
}

/**
 * Times both on 9×9 puzzles that have one solution each, and throws unless they find the same ones.
 * They take turns, and the best round of each counts, so that neither pays for warming up.
 * @param {Pick<typeof import("../www/engine/index.js"), "check">} engine
 * @param {Pick<typeof import("@algorithm.ts/sudoku"), "SudokuSolver">} rivalModule
 * @param {string} text One puzzle a line. Other lines are passed over.
 * @returns {{ oursMs: number, rivalMs: number, puzzles: number }}
 */
export function measureCheck(engine, rivalModule, text) {
  const lines = text.match(/^[\d.]{81}/gm) ?? [];
  if (lines.length === 0) throw new Error("The text holds no 9x9 puzzle.");
  const grids = lines.map((line) => [...line].map((symbol) => Number(symbol) || 0));
  // The rival counts digits from 0, with -1 for a blank.
  const rivalGrids = grids.map((cells) => cells.map((digit) => digit - 1));
  const solver = new rivalModule.SudokuSolver({ childMatrixWidth: 3 });
  const solveAsRival = (/** @type {number[]} */ cells) => {
    const solution = new Array(81).fill(-1);
    solver.solve(cells, solution);
    return solution;
  };

  let [oursMs, rivalMs] = [Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round++) {
    const ours = timed(() => grids.map((cells) => engine.check({ cells }, { limit: 1 }).solution ?? []));
    const rival = timed(() => rivalGrids.map(solveAsRival));
    const wrong = rival.solutions.findIndex((cells, n) =>
      cells.some((digit, cell) => digit + 1 !== ours.solutions[n][cell]),
    );
    if (wrong >= 0) throw new Error(`The two solvers disagree on ${lines[wrong]}.`);
    [oursMs, rivalMs] = [Math.min(oursMs, ours.ms), Math.min(rivalMs, rival.ms)];
  }
  return { oursMs, rivalMs, puzzles: lines.length };
}
