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

test("the embed is at most 60,000 bytes gzipped", (context) => assertWithin(context, ["sudoku-steps.js"], 60_000));

test("the embed is ASCII, for pages that declare no charset", () => {
  assert.equal(builtFile("sudoku-steps.js").match(/.{0,30}[^\t\n -~]/)?.[0], undefined);
});

test("the page's first load is at most 150,000 bytes gzipped", (context) => {
  const linked = [...builtFile("index.html").matchAll(/(?:src|href)="(?!data:)([^"]+)"/g)].map(([, file]) => file);
  assert.ok(linked.includes("page.js"));
  assertWithin(context, ["index.html", ...linked], 150_000);
});
