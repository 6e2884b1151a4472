import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { check, generate } from "../../dist/engine.mjs";
import { importInternals } from "../support/internals.js";
import { upTo } from "../support/rules.js";
import { totalsOf } from "../support/runs.js";

const { startGenerate } = await importInternals("generate.js");

// The table in docs/checking.md.
const RANGES = {
  4: { short: [30, 59], medium: [60, 99], long: [100, 299] },
  6: { short: [100, 299], medium: [300, 999], long: [1000, 9999] },
  9: { short: [200, 999], medium: [2000, 9999], long: [200_000, 999_999] },
  16: { short: [1000, 9999], medium: [20_000, 99_999], long: [200_000, 999_999] },
};
const SEEDS = [...upTo(18), 2 ** 32, Number.MAX_SAFE_INTEGER];

// Links and lessons may hold a seed, so these never change.
const HASHES = { 4: "65e3bc9a02417361", 6: "ff381b57d395e298", 9: "1adb6a44a01003aa", 16: "dd4609ce4213d209" };

for (const size of [4, 6, 9, 16]) {
  test(`puzzles of size ${size} have one solution, backtrack, are as long as stated, and are fixed`, () => {
    const lines = [];
    for (const [length, [least, most]] of Object.entries(RANGES[size])) {
      for (const seed of SEEDS) {
        const puzzle = generate({ size, seed, length });
        assert.deepEqual([puzzle.size, puzzle.symbols.length, check(puzzle).verdict], [size, size, "unique"]);
        const { steps, backtrack } = totalsOf(puzzle.cells);
        assert.ok(steps >= least && steps <= most && backtrack > 0, `${length}, seed ${seed}: ${steps} steps`);
        lines.push(puzzle.cells.join());
      }
    }
    assert.equal(new Set(lines).size, lines.length);
    assert.equal(createHash("sha256").update(lines.join("\n")).digest("hex").slice(0, 16), HASHES[size]);
  });
}

test("WebAssembly makes the puzzle that tests/generate.rs pins for native code", () => {
  assert.equal(
    generate({ size: 9, seed: 7, length: "short" }).cells.join(""),
    "329104058701826490806953100180009020000005009902380540604090005230041086508630004",
  );
});

test("the defaults are a medium 9x9 from seed 0", () => {
  assert.deepEqual(generate(), generate({ size: 9, seed: 0, length: "medium" }));
});

test("work in slices comes to the same puzzle", () => {
  const options = { size: 16, seed: 3, length: "short" };
  const job = startGenerate(options);
  let pauses = 0;
  while (!job.work(0)) pauses++;
  assert.ok(pauses > 5);
  assert.deepEqual(job.work(0), generate(options));
});

test("bad options are refused by name", () => {
  const bad = { size: ["9", 4.5, -4, 2 ** 32 + 9], seed: [-1, 0.5, NaN, "7", 2 ** 53], length: ["huge", 1, null] };
  for (const [name, values] of Object.entries(bad)) {
    for (const value of values) {
      assert.throws(() => generate({ [name]: value }), { code: "bad-argument", message: new RegExp(name) });
    }
  }
  for (const size of [0, 5, 25])
    assert.throws(() => generate({ size }), { code: "bad-size", message: /4, 6, 9 or 16/ });
  assert.throws(() => generate(9), { code: "bad-argument", message: /options/ });
});
