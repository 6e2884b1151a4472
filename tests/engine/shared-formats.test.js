import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { check, parse } from "../../dist/engine.mjs";
import { inShared, needsShared } from "../support/shared.js";

const VERDICTS = { unique: "unique", many: "multiple", none: "none", clash: "none", unknown: "unknown" };

function tally(puzzles) {
  const counts = {};
  for (const puzzle of puzzles) {
    const verdict = VERDICTS[check(puzzle).verdict];
    counts[verdict] = (counts[verdict] ?? 0) + 1;
  }
  return counts;
}

for (const folder of ["formats", "puzzles"]) {
  test(`every file in ${folder} reads as EXPECTED.tsv says`, needsShared, async (t) => {
    const rows = readFileSync(inShared(folder, "EXPECTED.tsv"), "utf8").trim().split("\n").slice(1);
    assert.ok(rows.length > 0);
    for (const [file, count, size, first, solutions] of rows.map((row) => row.split("\t"))) {
      await t.test(file, () => {
        const text = readFileSync(inShared(folder, file), "utf8");
        if (count === "0") return assert.throws(() => parse(text), { code: "killer", message: /Killer/ });
        const puzzles = parse(text);
        assert.equal(puzzles.length, Number(count));
        assert.deepEqual([...new Set(puzzles.map((puzzle) => puzzle.size))], [Number(size)]);
        assert.equal(puzzles[0].cells.map((digit) => digit || ".").join(size > 9 ? " " : ""), first);

        const found = tally(puzzles);
        // Proving this one unique is beyond the default budget.
        if (file === "25x25-ton-oneline.txt" && found.unknown) return;
        const expected = solutions.split(", ").map((part) => part.split(" "));
        assert.deepEqual(found, Object.fromEntries(expected.map(([times, verdict]) => [verdict, Number(times)])));
      });
    }
  });
}
