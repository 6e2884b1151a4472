import assert from "node:assert/strict";
import { test } from "node:test";
import { ESLint } from "eslint";
import { ROOT } from "../../scripts/lib/shell.js";

async function isRefused(source) {
  const [{ messages }] = await new ESLint({
    cwd: ROOT,
    overrideConfigFile: "scripts/lib/old-browser-rules.js",
  }).lintText(source, { filePath: "www/player/example.js" });
  return messages.some(({ message }) => message.includes("Firefox 115"));
}

test("the rules refuse what the oldest browsers lack, and allow its look-alikes", async () => {
  const missing = [
    "Object.groupBy(a, b)",
    "a.showPopover()",
    "a.ariaLabel = b",
    "a.keys().map(b)",
    "requestIdleCallback(a)",
  ];
  for (const source of missing) assert.ok(await isRefused(source), source);
  for (const source of ["Object.keys(a).map(b)", "[...a.keys()].map(b)"]) assert.ok(!(await isRefused(source)), source);
});
