// Each performance figure beside its baseline and its target, or only the parts named: npm run bench -- node page
// A part is a file bench/NAME.bench.js that exports `measure`.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { buildAll } from "./lib/build.js";
import { fail, inRoot } from "./lib/shell.js";

const PARTS = readdirSync(inRoot("bench")).flatMap((file) => file.match(/.+(?=\.bench\.js$)/) ?? []);

const wanted = process.argv.length > 2 ? process.argv.slice(2) : PARTS;
const unknown = wanted.find((name) => !PARTS.includes(name));
if (unknown) fail(`There is no part "${unknown}". The parts are ${PARTS.join(", ")}.`);

await buildAll();
console.log(`${cpus()[0]?.model}, ${cpus().length} cores`);
for (const name of wanted) {
  console.log(`\n== ${name} ==`);
  const { measure } = await import(`../bench/${name}.bench.js`);
  await measure();
}
