// Every check and test, or only the stages named: npm test -- lint rust engine release browser package
import { readdirSync } from "node:fs";
import { browserPath } from "./lib/browsers.js";
import { buildAll } from "./lib/build.js";
import { lint } from "./lib/lint.js";
import { fail, inRoot, run } from "./lib/shell.js";

/**
 * @param {string} folder
 * @param {string[]} flags
 */
function nodeTests(folder, ...flags) {
  const files = readdirSync(inRoot("tests", folder)).filter((file) => file.endsWith(".test.js"));
  const paths = files.map((file) => inRoot("tests", folder, file));
  run(process.execPath, ["--test", "--test-reporter=spec", ...flags, ...paths]);
}

/** @type {Record<string, () => void>} */
const STAGES = {
  lint,
  rust: () => run("cargo", ["test", "--quiet", "--locked"]),
  engine: () => nodeTests("engine"),
  release: () => nodeTests("release"),
  browser() {
    browserPath("chromium");
    browserPath("firefox");
    nodeTests("browser");
  },
  // One file at a time, because packing writes dist/ again.
  package: () => nodeTests("package", "--test-concurrency=1"),
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(STAGES);
const unknown = wanted.find((name) => !(name in STAGES));
if (unknown) fail(`There is no stage "${unknown}". The stages are ${Object.keys(STAGES).join(", ")}.`);

await buildAll();
for (const name of wanted) {
  console.log(`\n== ${name} ==`);
  STAGES[name]();
}
