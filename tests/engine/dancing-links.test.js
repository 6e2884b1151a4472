import assert from "node:assert/strict";
import { test } from "node:test";
import { importInternals } from "../support/internals.js";
import { INKALA, STARTER } from "../support/puzzles.js";
import { seeded } from "../support/random.js";
import { cellsOf, homeOf, maskOf, openNeeds, randomGivens, UNITS, upTo, withStray } from "../support/rules.js";
import { replay, stepsOf } from "../support/runs.js";

const { openSearch, coverMatrix } = await importInternals("search.js", "cover.js");
const options = { method: "dancing-links", all: true };

const tightestNeed = (board) => openNeeds(board).reduce((a, b) => (b.ways.length < a.ways.length ? b : a));

/** Algorithm X as plain recursion, with no links. It returns the cell that ran out of digits. */
function* algorithmX(board) {
  if (!board.includes(0)) {
    yield { kind: "solved" };
    return null;
  }
  const { need, ways } = tightestNeed(board);
  if (ways.length === 0) yield { kind: "stuck", need };
  for (const [cell, digit] of ways) {
    yield { kind: "place", cell, digit, guess: ways.length > 1, need, options: ways.length };
    yield { kind: "backtrack", cell, digit, deadEnd: yield* algorithmX(board.with(cell, digit)) };
  }
  return need.cell ?? null;
}

test("its steps are those of Algorithm X on the first need with the fewest options", () => {
  const below = seeded(5);
  const samples = upTo(30).map((n) => withStray(below, randomGivens(below, [4, 6, 9][n % 3], 20 + below(30))));
  for (const cells of [cellsOf(INKALA), ...samples]) {
    const expected = [];
    for (const step of algorithmX(cells)) if (expected.push(step) === 200) break;
    assert.deepEqual(stepsOf(cells, options, 200), [...expected, { kind: "exhausted" }].slice(0, 200));
  }
});

test("the marks are the untried options of the constraint just chosen, and the count of those erased", () => {
  const cells = cellsOf(INKALA);
  const search = openSearch({ cells }, options);
  let marked = 0;
  for (const [step, board] of replay(cells, stepsOf(cells, options, 200))) {
    const pencil = cells.map(() => 0);
    const ways = step.kind === "place" ? tightestNeed(board).ways : [];
    const erased = ways.findIndex(([cell, digit]) => cell === step.cell && digit === step.digit);
    for (const [cell, digit] of ways.slice(erased + 1)) pencil[cell] |= maskOf([digit]);
    search.forward();
    assert.deepEqual(search.marks().pencil, pencil);
    if (ways.length) assert.equal(search.marks().erased, erased);
    marked += pencil.some(Boolean);
  }
  search.free();
  assert.ok(marked > 5);
});

test("the cover matrix of an empty 4x4 is whole, with each row under its own four needs", () => {
  const empty = Array(16).fill(0);
  const { columns, rows } = coverMatrix(empty);
  assert.deepEqual([columns.length, rows.length], [64, 64]);
  for (const { cell, digit, columns: met } of rows) {
    const needs = [{ cell }, ...UNITS.map((unit) => ({ unit, index: homeOf(empty, cell, unit), digit }))];
    assert.deepEqual(
      met.map((column) => columns[column].need),
      needs,
    );
  }
});

test("what is alive in the cover matrix is what is still open on the board", () => {
  const cells = cellsOf(STARTER).with(0, 0);
  for (const [, board] of replay(cells, stepsOf(cells, options))) {
    const { columns, rows } = coverMatrix(board);
    const waysIn = (column) => rows.filter((row) => row.alive && row.columns.includes(column));
    const alive = columns.flatMap(({ need, alive }, column) =>
      alive ? [{ need, ways: waysIn(column).map(({ cell, digit }) => [cell, digit]) }] : [],
    );
    assert.deepEqual(alive, openNeeds(board));
  }
  assert.throws(() => coverMatrix([1, 2, 3]), { code: "cell-count" });
});
