// The solution counts that the authors of two public test sets give.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { check, Run } from "../../dist/engine.mjs";
import { cellsOf, SEARCHES } from "../support/rules.js";
import { inShared, needsShared } from "../support/shared.js";

/** These have too many solutions to count, so two must do. */
const COUNTLESS = ["Empty", "Single Given", "Insufficient Givens"];

function publishedCases() {
  const rows = (file, separator) =>
    readFileSync(inShared("puzzles", file), "utf8")
      .trim()
      .split(/\r?\n/)
      .map((line) => line.split(separator));
  const tdoku = rows("tdoku-test_puzzles.txt", ":").map(([line, count, solution], n) => ({
    line,
    count,
    solution,
    name: `tdoku line ${n + 1}`,
  }));
  const sudopedia = rows("sudopedia-test-cases.tsv", "\t").map(([line, count, name]) => ({ line, count, name }));
  assert.deepEqual([tdoku.length, sudopedia.length], [43, 19]);
  return [...tdoku, ...sudopedia].map((each) => ({
    ...each,
    puzzle: { cells: cellsOf(each.line) },
    clashes: each.name.startsWith("Duplicate Given"),
  }));
}

for (const method of SEARCHES) {
  test(`${method} with all finds the published counts`, needsShared, () => {
    for (const { name, puzzle, count, clashes } of publishedCases()) {
      if (clashes) {
        assert.throws(() => new Run(puzzle, { method, all: true }), { code: "clash" }, name);
        continue;
      }
      const run = new Run(puzzle, { method, all: true });
      if (COUNTLESS.includes(name)) {
        while (run.counts.solved < 2 && run.length === null) run.seek(run.position + 10_000);
        assert.ok(run.counts.solved >= 2, name);
      } else {
        run.seek(Infinity);
        assert.equal(run.counts.solved, Number(count), name);
      }
      run.free();
    }
  });
}

test("check finds the published counts and solutions", needsShared, () => {
  for (const { name, puzzle, count, solution, clashes } of publishedCases()) {
    const result = check(puzzle, { limit: 1000 });
    assert.equal(result.solutions, COUNTLESS.includes(name) ? 1000 : Number(count), name);
    assert.equal(result.verdict, clashes ? "clash" : (["none", "unique"][count] ?? "many"), name);
    if (solution) assert.equal(result.solution.join(""), solution, name);
  }
});
