// A recording is a run like any other: one step for each write, whatever the writes are.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Run, check } from "../../dist/engine.mjs";
import { testPuzzles } from "../../www/engine/test-puzzles.js";
import { packWrites } from "../../www/engine/writes.js";
import { importInternals } from "../support/internals.js";
import { seeded } from "../support/random.js";
import { upTo } from "../support/rules.js";
import { STYLES, record } from "../support/solvers.js";

const { openRecording } = await importInternals("review.js");
const [[SMALL], [LARGE]] = [testPuzzles(4), testPuzzles(9)];

test("a tutorial's solver replays as our backtracking without its failed checks", () => {
  const [ours, theirs] = [new Run(LARGE), new Run(LARGE, { writes: record(LARGE).writes })];
  for (let step; (step = ours.next()).kind !== "solved";) {
    if (step.kind === "reject") continue;
    const { kind, cell, digit } = theirs.next();
    assert.deepEqual([kind, cell, digit], [step.kind, step.cell, step.digit]);
  }
  assert.equal(theirs.next(), null);
  assert.deepEqual(theirs.counts, { ...ours.counts, reject: 0 });
  assert.deepEqual(theirs.board, check(LARGE).solution);
});

test("any writes give the board that they made, from whichever position it is reached", () => {
  const below = seeded(3);
  const writes = upTo(20_000).map(() => ({ cell: below(16), digit: below(5) }));
  let board = SMALL.cells;
  const boards = [board, ...writes.map(({ cell, digit }) => (board = board.with(cell, digit)))];
  const run = new Run(SMALL, { writes });
  for (const position of upTo(300).map(() => 1 + below(writes.length))) {
    run.seek(position);
    assert.deepEqual(run.board, boards[position]);
    const { cell, digit } = writes[position - 1];
    const erased = { kind: "backtrack", cell, digit: boards[position - 1][cell], deadEnd: null };
    assert.deepEqual(run.back(), digit ? { kind: "place", cell, digit } : erased);
    assert.deepEqual(run.board, boards[position - 1]);
  }
  run.seek(Infinity);
  assert.equal(run.length, writes.length);
});

test("a placement ends when the solver comes back to its cell, or to an earlier one", () => {
  const { writes } = record(LARGE, STYLES["never erasing, with tables of used digits"]);
  const search = openRecording(LARGE, packWrites(LARGE, writes));
  search.seek("steps", Infinity, Infinity);
  for (const position of [5, 20, writes.length - 1]) {
    search.seek("steps", position, Infinity);
    for (const { cell, began, level } of search.stack()) {
      const ended = writes.findIndex((write, index) => index >= began && write.cell <= cell) + 1;
      assert.equal(search.barAt(position, level, Infinity).ended, ended || null);
    }
  }
});

test("no writes make a run of no steps, and bad ones are refused", () => {
  const run = new Run(SMALL, { writes: [] });
  assert.deepEqual([run.next(), run.scan(), run.length, run.board], [null, true, 0, SMALL.cells]);
  assert.throws(() => new Run(SMALL, { writes: [{ cell: 16, digit: 1 }] }), { code: "bad-write" });
  assert.throws(() => new Run(SMALL, { writes: 5 }), { code: "bad-argument" });
});
