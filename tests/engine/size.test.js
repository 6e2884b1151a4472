// The size budgets, in bytes after gzip at its default level. The gzip program and zlib differ, and both must fit.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { builtFile } from "../support/site.js";

const gzipped = (input) => Math.max(gzipSync(input).length, spawnSync("gzip", { input }).stdout?.length ?? 0);

function assertWithin(context, files, budget) {
  const bytes = files.reduce((sum, file) => sum + gzipped(builtFile(file)), 0);
  context.diagnostic(`${files.join(" + ")}: ${bytes} bytes gzipped`);
  assert.ok(bytes <= budget, `${bytes} bytes is over the budget of ${budget}`);
}

for (const [file, budget] of Object.entries({ "sudoku-steps.js": 64_000, "sudoku-steps-full.js": 90_000 })) {
  test(`${file} is at most ${budget} bytes gzipped`, (context) => assertWithin(context, [file], budget));

  test(`${file} is ASCII, for pages that declare no charset`, () => {
    assert.equal(builtFile(file).match(/.{0,30}[^\t\n -~]/)?.[0], undefined);
  });
}
