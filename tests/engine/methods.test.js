// What holds for every method alike.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { check } from "../../dist/engine.mjs";
import { importInternals } from "../support/internals.js";
import { ANTI_BRUTE_FORCE, CLASSIC, INKALA, STARTER } from "../support/puzzles.js";
import { seeded } from "../support/random.js";
import { cellsOf, randomGivens, SIZES, solves, upTo, withStray } from "../support/rules.js";
import { replay, stepsOf, totalsOf } from "../support/runs.js";

const { METHOD_NAMES, METHODS, openSearch } = await importInternals("methods.js", "search.js");

const SEARCHES = METHOD_NAMES.filter((method) => METHODS[method].searches);
const EMPTY = ".".repeat(16);

// Links hold step numbers, so these never change.
const STEP_HASHES = {
  backtracking: ["777c43df65209081", "8486ca1214b24402"],
  "fewest-candidates": ["36f54467637942aa", "54db9832fb53f6d8"],
  "cross-hatching": ["419f7f8a6e8ae59d", "de993c5101f971f8"],
  "dancing-links": ["4e5d9469752e2192", "c115a425a6ff7fe6"],
  "forward-checking": ["72a457b5d5994cdf", "24f46d1ff1428cf0"],
  "arc-consistency": ["f045b775188d72c8", "b33507c58df39d7c"],
  validate: ["04987e0dd1d3ec92", "04987e0dd1d3ec92"],
};

for (const method of METHOD_NAMES) {
  test(`the steps of ${method} are fixed, with and without all`, () => {
    const below = seeded(1);
    const samples = [STARTER, CLASSIC, INKALA, EMPTY].map(cellsOf);
    for (const size of SIZES)
      samples.push(randomGivens(below, size, 35), withStray(below, randomGivens(below, size, 55)));
    if (method === "validate") samples.push(...SIZES.map((size) => upTo(size * size).map(() => below(size + 1))));
    const hashOf = (all) => {
      const runs = samples.map((cells) => stepsOf(cells, { method, all }, 8000));
      return createHash("sha256").update(JSON.stringify(runs)).digest("hex").slice(0, 16);
    };
    assert.deepEqual([hashOf(false), hashOf(true)], STEP_HASHES[method]);
  });

  test(`seeking in ${method} gives the step, board, stack and marks of an unbroken run`, () => {
    const below = seeded(2);
    const stateOf = (search) => JSON.stringify([search.step(), [...search.board()], search.stack(), search.marks()]);
    for (const size of SIZES) {
      const search = openSearch({ cells: randomGivens(below, size, size < 9 ? 10 : 40) }, { method, all: true });
      const wanted = new Set([...upTo(20), ...upTo(60).map(() => below(5000))]);
      const states = [];
      do
        if (wanted.has(search.position()))
          states.splice(below(states.length + 1), 0, [search.position(), stateOf(search)]);
      while (search.position() < 5000 && search.forward());
      for (const [position, state] of states) {
        search.seek("steps", position, Infinity);
        assert.equal(stateOf(search), state, `size ${size}, position ${position}`);
      }
      search.free();
    }
  });
}

test("well-known puzzles take the documented numbers of steps and placements", () => {
  const figures = {
    backtracking: [56, 41_810, 495_277, 691_752_850, 69_175_316],
    "fewest-candidates": [31, 240, 100_707, 452_360, 45_267],
    "cross-hatching": [18, 129, 17_287, 335, 64],
    "dancing-links": [13, 52, 2966, 65, 64],
  };
  for (const [method, expected] of Object.entries(figures)) {
    const totals = [STARTER, CLASSIC, INKALA, ANTI_BRUTE_FORCE].map((line) => totalsOf(cellsOf(line), { method }));
    assert.deepEqual([...totals.map(({ steps }) => steps), totals.at(-1).place], expected, method);
  }
});

test("backtracking and fewest-candidates make the documented numbers of tries", () => {
  for (const [line, options, placements, tries] of [
    [CLASSIC, {}, 4208, 37_652],
    [INKALA, {}, 49_558, 445_778],
    [ANTI_BRUTE_FORCE, { method: "fewest-candidates" }, 45_267, 407_156],
    [EMPTY, { all: true }, 2752, 9860],
  ]) {
    const { place, reject } = totalsOf(cellsOf(line), options);
    assert.deepEqual([place, place + reject], [placements, tries]);
  }
});

test("every search finds the 288 solutions of the empty 4x4", () => {
  for (const method of SEARCHES) assert.equal(totalsOf(cellsOf(EMPTY), { method, all: true }).solved, 288, method);
});

test("all searches, and check, agree on the set of solutions", () => {
  const below = seeded(7);
  const verdicts = new Set();
  for (const n of upTo(100)) {
    const size = SIZES[n % 5];
    const givens = randomGivens(below, size, { 4: 15, 6: 30, 9: 42, 16: 62, 25: 72 }[size] + below(10));
    const cells = n % 3 ? givens : withStray(below, givens);
    const [first, ...others] = SEARCHES.map((method) => {
      const steps = stepsOf(cells, { method, all: true });
      assert.equal(steps.at(-1).kind, "exhausted");
      const solved = [...replay(cells, steps)].filter(([step]) => step.kind === "solved");
      return solved.map(([, board]) => board.join(" ")).sort();
    });
    for (const other of others) assert.deepEqual(other, first);
    assert.equal(new Set(first).size, first.length);
    assert.ok(first.slice(0, 3).every((line) => solves(cellsOf(line), cells)));
    const { verdict, solutions, solution } = check({ cells }, { limit: Infinity });
    assert.deepEqual([verdict, solutions], [["none", "unique"][first.length] ?? "many", first.length]);
    assert.equal(first.includes(solution?.join(" ")), first.length > 0);
    verdicts.add(verdict);
  }
  assert.equal(verdicts.size, 3);
});

test("a full grid is solved at once, and givens that clash are refused", () => {
  for (const method of SEARCHES) {
    const kinds = stepsOf(cellsOf("1234341221434321"), { method, all: true }).map(({ kind }) => kind);
    assert.deepEqual(kinds, ["solved", "exhausted"]);
    assert.throws(() => stepsOf(cellsOf("11.............."), { method }), { code: "clash" });
  }
});
