// Whole runs as arrays.
import { Run } from "../../dist/engine.mjs";

/** The steps of a run, or the first `most` of them. */
export function stepsOf(cells, options, most = Infinity) {
  const run = new Run({ cells }, options);
  const steps = [];
  for (let step; steps.length < most && (step = run.next());) steps.push(step);
  run.free();
  return steps;
}

/** The length and the counts of a run, without visiting its steps. */
export function totalsOf(cells, options) {
  const run = new Run({ cells }, options);
  run.seek(Infinity);
  const totals = { steps: run.length, ...run.counts };
  run.free();
  return totals;
}

/** Each step with the board as it was just before it. */
export function* replay(cells, steps) {
  let board = cells;
  for (const step of steps) {
    yield [step, board];
    if (step.kind === "place") board = board.with(step.cell, step.digit);
    if (step.kind === "backtrack") board = board.with(step.cell, 0);
  }
}
