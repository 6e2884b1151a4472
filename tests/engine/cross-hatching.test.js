import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { importInternals } from "../support/internals.js";
import { CLASSIC, INKALA } from "../support/puzzles.js";
import { seeded } from "../support/random.js";
import { blanksOf, candidatesOf, cellsOf, digitsOf, homeOf, maskOf, openNeeds } from "../support/rules.js";
import { randomGivens, sharedUnits, upTo, withStray } from "../support/rules.js";
import { replay, stepsOf } from "../support/runs.js";
import { inShared, needsShared } from "../support/shared.js";

const { openSearch } = await importInternals("search.js");
const method = "cross-hatching";

const below = seeded(11);
const SAMPLES = [
  cellsOf(CLASSIC),
  cellsOf(INKALA),
  ...upTo(45).map((n) => withStray(below, randomGivens(below, [4, 6, 9][n % 3], 15 + below(30)))),
].map((cells) => [...replay(cells, stepsOf(cells, { method, all: true }, cells.length === 81 ? 2000 : 300))]);

/** The steps of one kind in all the samples, each with its board and the steps before it. */
function sampled(wanted) {
  const found = SAMPLES.flatMap((run) =>
    run.flatMap(([step, board], n) => (wanted(step) ? [{ step, board, before: run.slice(0, n).map(([s]) => s) }] : [])),
  );
  assert.ok(found.length >= 20, `only ${found.length} such steps`);
  return found;
}

const waysOf = (board, need) =>
  openNeeds(board).find((open) => `${Object.values(open.need)}` === `${Object.values(need)}`)?.ways;
const holdersOf = (board, digit) => upTo(board.length).filter((cell) => board[cell] === digit);

test("every deduction is the digit's only spot in the unit that it names", () => {
  for (const { step, board } of sampled((step) => step.guess === false)) {
    const { cell, digit, unit } = step;
    assert.deepEqual(waysOf(board, { unit, index: homeOf(board, cell, unit), digit }), [[cell, digit]]);
  }
});

test("it stalls only after a whole round of strikes that leaves nothing to deduce", () => {
  for (const { board, before } of sampled((step) => step.kind === "stall")) {
    const unfinished = digitsOf(board).filter((digit) => holdersOf(board, digit).length < digitsOf(board).length);
    const round = unfinished.flatMap((digit) =>
      holdersOf(board, digit).map((cell) => ({ kind: "strike", cell, digit })),
    );
    assert.deepEqual(before.slice(before.length - round.length), round);
    assert.ok(openNeeds(board).every(({ need, ways }) => "cell" in need || ways.length > 1));
  }
});

test("it guesses only after a stall or a wrong guess, in the tightest cell, in rising order", () => {
  for (const { step, board, before } of sampled((step) => step.guess)) {
    const counts = blanksOf(board).map((cell) => candidatesOf(board, cell).length);
    assert.equal(step.cell, blanksOf(board)[counts.indexOf(Math.min(...counts))]);
    assert.equal(step.options, Math.min(...counts));
    const latest = before.at(-1);
    if (latest.kind !== "stall") assert.deepEqual([latest.kind, latest.cell], ["backtrack", step.cell]);
    const untried = candidatesOf(board, step.cell).filter((digit) => digit > (latest.digit ?? 0));
    assert.equal(step.digit, untried[0]);
  }
});

test("it is stuck only on a need that nothing can meet", () => {
  for (const { step, board } of sampled((step) => step.kind === "stuck"))
    assert.deepEqual(waysOf(board, step.need), []);
});

test("a backtrack names the cell that ran out of digits, and no other", () => {
  for (const { step, board, before } of sampled((step) => step.kind === "backtrack")) {
    const latest = before.at(-1);
    const erased = latest.kind === "backtrack" && before.findLast((s) => s.kind === "place" && s.cell === latest.cell);
    assert.equal(step.deadEnd, latest.need?.cell ?? (erased?.guess ? latest.cell : null));
    if (erased?.guess) assert.equal(latest.digit, candidatesOf(board, latest.cell).at(-1));
  }
});

test("the marks show the strikes so far, then the spots left, and all candidates at a stall", () => {
  const search = openSearch({ cells: cellsOf(INKALA) }, { method });
  const kinds = new Set();
  for (let n = 0; n < 400; n++) {
    const step = search.forward();
    const board = [...search.board()];
    const expected = { pencil: board.map(() => 0), struck: board.map(() => 0) };
    const digit = step.kind === "strike" || step.guess === false ? step.digit : step.need?.digit;
    const holders = holdersOf(board, digit);
    const done = holders.filter((cell) => step.kind !== "strike" || cell <= step.cell);
    for (const cell of blanksOf(board)) {
      if (step.kind === "stall") expected.pencil[cell] = maskOf(candidatesOf(board, cell));
      else if (done.some((holder) => sharedUnits(board, cell, holder).length > 0)) expected.struck[cell] = 1;
      else if (digit && done.length === holders.length) expected.pencil[cell] = maskOf([digit]);
    }
    const { pencil, struck } = search.marks();
    assert.deepEqual({ pencil, struck }, expected, `step ${n + 1}`);
    kinds.add(step.kind);
  }
  search.free();
  assert.deepEqual([...kinds].sort(), ["backtrack", "place", "stall", "strike", "stuck"]);
});

test("exactly 32 of Project Euler's 50 grids need no guess", needsShared, () => {
  const text = readFileSync(inShared("puzzles", "euler96-sudoku.txt"), "utf8");
  const grids = text.match(/\d{9}/g).join("").match(/.{81}/g);
  const runs = grids.map((grid) => stepsOf(cellsOf(grid), { method }));
  assert.equal(runs.filter((steps) => steps.at(-1).kind === "solved").length, 50);
  assert.equal(runs.filter((steps) => !steps.some((step) => step.guess)).length, 32);
});
