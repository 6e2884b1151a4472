// Both backtracking methods, step for step, against recursion.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ANTI_BRUTE_FORCE, CLASSIC, INKALA, STARTER } from "../support/puzzles.js";
import { seeded } from "../support/random.js";
import { stepsOf, totalsOf } from "../support/runs.js";
import { inShared, needsShared } from "../support/shared.js";

const MOST_STEPS = 2500;
const ORDERS = [
  "row column box",
  "row box column",
  "column row box",
  "column box row",
  "box row column",
  "box column row",
].map((order) => order.split(" "));

const digitsOf = (line) => Array.from(line, (symbol) => Number(symbol) || 0);

/** For a size, functions that name the row, the column and the box of a cell. */
function geometry(size) {
  const width = size === 4 ? 2 : 3;
  const row = (cell) => Math.floor(cell / size);
  const column = (cell) => cell % size;
  const box = (cell) => Math.floor((row(cell) * width) / size) * size + Math.floor(column(cell) / width);
  return { row, column, box };
}

function clashOf(board, cell, digit, order) {
  const homes = geometry(Math.sqrt(board.length));
  for (const unit of order) {
    const clash = board.findIndex((held, other) => held === digit && homes[unit](other) === homes[unit](cell));
    if (clash >= 0) return { unit, clash };
  }
}

/** A solver as a tutorial has it, writing down what it does, up to `MOST_STEPS`. */
function recursiveSteps(givens, { method, all, order }) {
  const digits = Array.from({ length: Math.sqrt(givens.length) }, (_, index) => index + 1);
  const steps = [];
  // Returns "stop", or else the cell that ran out of digits.
  function solve(board) {
    const blanks = [...board.keys()].filter((cell) => !board[cell]);
    if (blanks.length === 0) {
      steps.push({ kind: "solved" });
      return all ? null : "stop";
    }
    const choices = (cell) => digits.filter((digit) => !clashOf(board, cell, digit, order)).length;
    const ranks = method === "backtracking" ? blanks : blanks.map(choices);
    const cell = blanks[ranks.indexOf(Math.min(...ranks))];
    for (const digit of digits) {
      const clash = clashOf(board, cell, digit, order);
      if (steps.push({ kind: clash ? "reject" : "place", cell, digit, ...clash }) > MOST_STEPS) return "stop";
      if (clash) continue;
      const deadEnd = solve(board.with(cell, digit));
      if (deadEnd === "stop") return "stop";
      steps.push({ kind: "backtrack", cell, digit, deadEnd });
    }
    return cell;
  }
  if (solve(givens) !== "stop") steps.push({ kind: "exhausted" });
  return steps.slice(0, MOST_STEPS);
}

/** Givens that do not clash: scattered at random, which often has no solution, or taken from a full grid. */
function randomGivens(below, size) {
  const cells = new Array(size * size).fill(0);
  const scatter = (count) => {
    for (let n = 0; n < count; n++) {
      const [cell, digit] = [below(cells.length), 1 + below(size)];
      if (!clashOf(cells, cell, digit, ORDERS[0])) cells[cell] = digit;
    }
    return cells;
  };
  if (below(2)) return scatter(cells.length * 0.8);
  for (const { kind, cell, digit } of stepsOf(scatter(2), { method: "dancing-links" })) {
    if (kind === "place") cells[cell] = digit;
  }
  return cells.map((digit) => (below(100) < 45 ? digit : 0));
}

function agreesWith(expectedSteps, seed) {
  const below = seeded(seed);
  for (const size of [4, 6, 9]) {
    for (const method of ["backtracking", "fewest-candidates"]) {
      const endings = new Set();
      for (const options of ORDERS.flatMap((order) => [false, true].map((all) => ({ method, order, all })))) {
        for (const cells of [randomGivens(below, size), randomGivens(below, size)]) {
          const steps = stepsOf(cells, options, MOST_STEPS);
          assert.deepEqual(steps, expectedSteps(cells, options), JSON.stringify({ cells: cells.join(""), ...options }));
          if (!options.all) endings.add(steps.at(-1).kind);
        }
      }
      assert.ok(endings.has("solved") && endings.has("exhausted"), `size ${size} had puzzles of both kinds`);
    }
  }
}

test("the steps are those of a recursive solver, in every order of checks", () => agreesWith(recursiveSteps, 1));

test("the steps are those of the reference", needsShared, async () => {
  const reference = await import(pathToFileURL(inShared("reference.mjs")));
  agreesWith((cells, options) => {
    const steps = [];
    for (const step of reference.steps(cells, options)) if (steps.push(step) === MOST_STEPS) break;
    return steps;
  }, 2);
});

test("single steps and the fast path both come to the documented totals", () => {
  const count = (steps, kind) => steps.filter((step) => step.kind === kind).length;
  for (const [line, options, expected] of [
    [CLASSIC, {}, [41_810, 4_208, 37_652]],
    [INKALA, {}, [495_277, 49_558, 445_778]],
    [".".repeat(16), { all: true }, [12_901, 2_752, 9_860]],
  ]) {
    const steps = stepsOf(digitsOf(line), options);
    assert.deepEqual([steps.length, count(steps, "place"), count(steps, "place") + count(steps, "reject")], expected);
    const { steps: length, place, reject } = totalsOf(digitsOf(line), options);
    assert.deepEqual([length, place, place + reject], expected);
  }
  assert.equal(stepsOf(digitsOf(STARTER)).length, 56);
  const { steps, place, reject } = totalsOf(digitsOf(ANTI_BRUTE_FORCE));
  assert.deepEqual([steps, place, place + reject], [691_752_850, 69_175_316, 622_577_597]);
});
