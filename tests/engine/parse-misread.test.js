// Small inputs that are easy to read as the wrong puzzle, or to refuse for the wrong reason.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { parseAll } from "../../dist/engine.mjs";

const CASES = JSON.parse(readFileSync(new URL("../fixtures/misread.json", import.meta.url), "utf8"));

for (const { name, input, puzzles, error, orError } of CASES) {
  test(name, () => {
    const found = parseAll(input);
    const lines = found.puzzles.map(({ cells }) => cells.join(""));
    const messages = found.errors.map(({ message }) => message);
    if (error) {
      assert.deepEqual([lines, messages.length], [[], 1]);
      assert.match(messages[0], new RegExp(error, "i"));
    } else if (orError && lines.length === 0) {
      assert.ok(found.errors[0].readings.some(({ cells }) => cells.join("") === puzzles[0]));
    } else {
      assert.deepEqual([lines, messages], [puzzles, []]);
    }
  });
}
