import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as rival from "@algorithm.ts/sudoku";
import { measureCheck } from "../../bench/check.js";
import { check } from "../../dist/engine.mjs";
import { importInternals } from "../support/internals.js";
import { ANTI_BRUTE_FORCE, CLASSIC, ENDLESS, INKALA } from "../support/puzzles.js";
import { seeded } from "../support/random.js";
import { cellsOf, clashesOf, randomGivens, SIZES, solves, upTo } from "../support/rules.js";
import { inShared, needsShared } from "../support/shared.js";

const { startCheck } = await importInternals("check.js");

const puzzleOf = (line) => ({ cells: cellsOf(line) });
const read = (...path) => readFileSync(inShared(...path), "utf8").trim();
const summary = ({ verdict, solutions }) => `${verdict} ${solutions}`;
const EMPTY = puzzleOf(".".repeat(16));

test("hard puzzles with one solution are unique", () => {
  const timesOutElsewhere = "000007004000006003860200000509082000640000080000000700000000042010030000703000009";
  for (const puzzle of [CLASSIC, INKALA, ANTI_BRUTE_FORCE, timesOutElsewhere].map(puzzleOf)) {
    const { solution, ...rest } = check(puzzle);
    assert.deepEqual(rest, { verdict: "unique", solutions: 1, clashes: [] });
    assert.ok(Array.isArray(solution) && solves(solution, puzzle.cells));
  }
});

test("the endless puzzle, and empty or sparse grids of every size, have many", () => {
  const below = seeded(4);
  const sparse = SIZES.flatMap((size) =>
    [0, 10, 20].map((percent) => randomGivens(below, size, size > 4 ? percent : 0)),
  );
  for (const cells of [cellsOf(ENDLESS), ...sparse]) {
    const result = check({ cells });
    assert.equal(summary(result), "many 2");
    assert.ok(solves(result.solution, cells));
  }
});

test("givens that clash are listed in pairs, whatever the budget", () => {
  for (const line of ["1..1............", "1...........1...", "1....1..........", "11..1.....22...."]) {
    const cells = cellsOf(line);
    assert.deepEqual(check({ cells }, { budget: 0 }), { verdict: "clash", solutions: 0, clashes: clashesOf(cells) });
  }
});

test("solutions are counted up to the limit, and the verdict holds at any limit", () => {
  const counted = [1, 2, 287, 288, 289, Infinity].map((limit) => summary(check(EMPTY, { limit })));
  assert.deepEqual(counted, ["many 1", "many 2", "many 287", "many 288", "many 288", "many 288"]);
  assert.equal(summary(check(puzzleOf(INKALA), { limit: 1 })), "unique 1");
  assert.deepEqual(check(puzzleOf("12.....3...4...."), { limit: 1 }), { verdict: "none", solutions: 0, clashes: [] });
});

test("a budget that runs out gives unknown, never a wrong verdict", () => {
  const outcomes = (puzzle, options) => [
    ...new Set(upTo(400).map((n) => summary(check(puzzle, { ...options, budget: n * n })))),
  ];
  assert.deepEqual(outcomes(puzzleOf(INKALA)), ["unknown 0", "unknown 1", "unique 1"]);
  assert.deepEqual(outcomes(puzzleOf(INKALA.replace(".", "2"))), ["unknown 0", "none 0"]);
  const cutShort = check(EMPTY, { limit: 1000, budget: 500 });
  assert.ok(cutShort.verdict === "unknown" && cutShort.solutions > 2 && solves(cutShort.solution, EMPTY.cells));
  // The classic has 51 blanks, all forced.
  assert.deepEqual(
    [50, 51].map((budget) => check(puzzleOf(CLASSIC), { budget }).verdict),
    ["unknown", "unique"],
  );
});

test("bad arguments are refused by name, and the engine works afterwards", () => {
  for (const limit of [0, -1, 1.5, NaN, "2", null]) {
    assert.throws(() => check(EMPTY, { limit }), { code: "bad-argument", message: /limit/ });
  }
  for (const budget of [-1, 0.5, NaN, "9", -Infinity]) {
    assert.throws(() => check(EMPTY, { budget }), { code: "bad-argument", message: /budget/ });
  }
  assert.throws(() => check(EMPTY, 2), { code: "bad-argument", message: /options/ });
  assert.throws(() => check(CLASSIC), { code: "bad-argument" });
  assert.throws(() => check({ cells: [1, 2] }), { code: "cell-count" });
  assert.throws(() => check({ cells: EMPTY.cells.with(3, 5) }), { code: "digit-too-big" });
  assert.equal(check(puzzleOf(CLASSIC)).verdict, "unique");
});

test("work in slices comes to the same result, and can be abandoned", () => {
  const [puzzle, options] = [puzzleOf(ENDLESS), { limit: 5000 }];
  const job = startCheck(puzzle, options);
  let pauses = 0;
  while (!job.work(0)) pauses++;
  assert.ok(pauses > 5);
  job.free();
  assert.deepEqual(job.work(0), check(puzzle, options));

  const abandoned = startCheck(puzzle, options);
  assert.equal(abandoned.work(0), null);
  abandoned.free();
  abandoned.free();
  assert.throws(() => abandoned.work(0), { code: "freed" });
});

test("the benchmark refuses wrong answers", () => {
  const text = `# Two puzzles\n${CLASSIC}\n${INKALA}\n`;
  assert.equal(measureCheck({ check }, rival, text).puzzles, 2);
  assert.throws(() => measureCheck({ check: () => check(puzzleOf(CLASSIC)) }, rival, text), /disagree on 8\./);
});

test("Norvig's two slow cases take few placements", needsShared, () => {
  const verdictOn = (file) => check(puzzleOf(read("puzzles", file)), { budget: 20_000 }).verdict;
  assert.deepEqual(["norvig-impossible.txt", "norvig-hard1.txt"].map(verdictOn), ["none", "many"]);
});

test("each of the 1,465 hard puzzles is unique", needsShared, () => {
  const lines = read("puzzles", "tdoku-magictour-top1465.txt").match(/^[\d.]{81}/gm);
  assert.equal(lines.filter((line) => check(puzzleOf(line)).verdict === "unique").length, 1465);
});

test("the 16x16 and 25x25 samples are unique, but for one that is too hard", needsShared, () => {
  const rows = read("formats", "EXPECTED.tsv")
    .split("\n")
    .map((line) => line.split("\t"));
  const large = rows.filter(([, , size]) => size > 9);
  assert.equal(large.length, 6);
  for (const [file, , , line] of large) {
    const { verdict } = check(puzzleOf(line), { budget: 200_000 });
    assert.ok(verdict === "unique" || (verdict === "unknown" && file === "25x25-ton-oneline.txt"), file);
  }
});
