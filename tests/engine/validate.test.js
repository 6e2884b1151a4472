import assert from "node:assert/strict";
import { test } from "node:test";
import { check } from "../../dist/engine.mjs";
import { importInternals } from "../support/internals.js";
import { seeded } from "../support/random.js";
import { cellsOf, clashesOf, randomGivens, sharedUnits, SIZES, upTo } from "../support/rules.js";
import { stepsOf } from "../support/runs.js";

const { openSearch } = await importInternals("search.js");
const method = "validate";

test("it agrees with a check of all pairs, and reports every repeat", () => {
  const below = seeded(3);
  const closings = { valid: 0, invalid: 0 };
  for (const n of upTo(150)) {
    const size = SIZES[n % 5];
    const cells = randomGivens(below, size, n % 7 ? below(100) : 100);
    for (let typos = below(4); typos > 0; typos--) cells[below(cells.length)] = 1 + below(size);
    const steps = stepsOf(cells, { method, all: n % 2 === 0 });
    const clashes = clashesOf(cells);
    const closing = steps.pop();
    assert.deepEqual(closing, { kind: clashes.length > 0 ? "invalid" : "valid" });
    closings[closing.kind]++;

    const repeat = (unit, cell) =>
      clashes.some(([first, second]) => second === cell && sharedUnits(cells, first, second).includes(unit))
        ? [{ unit, cell, digit: cells[cell] }]
        : [];
    const expected = cells.map((_, cell) => {
      const mirror = (cell % size) * size + Math.floor(cell / size);
      const repeats = [...repeat("row", cell), ...repeat("column", mirror), ...repeat("box", cell)];
      return { kind: "inspect", cell, mirror, repeats };
    });
    assert.deepEqual(steps, expected);
  }
  assert.ok(closings.valid > 20 && closings.invalid > 20);
});

test("the tables keep their old stamps when they move on to the next unit", () => {
  const search = openSearch({ cells: cellsOf("12..3...2......4") }, { method });
  const tablesAt = (position) => {
    search.seek("steps", position, Infinity);
    return search.marks().stamps.join("").match(/.{4}/g).join(" ");
  };
  assert.equal(tablesAt(0), "0000 0000 0000 0000");
  assert.equal(tablesAt(4), "1100 1110 1100 0000");
  assert.equal(tablesAt(17), "1324 1214 1310 0004");
  assert.equal(tablesAt(5), "1120 1210 1110 0000");
  search.free();
});

test("valid does not mean solvable", () => {
  const cells = cellsOf("12.....3...4....");
  assert.equal(stepsOf(cells, { method }).at(-1).kind, "valid");
  assert.equal(check({ cells }).verdict, "none");
});
