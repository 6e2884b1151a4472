// dist/engine.mjs: the public engine, ready once imported.
import { loadEngine } from "./load.js";

await loadEngine();

export { parse, parseAll } from "./parse.js";

export { Run } from "./run.js";

export { check } from "./check.js";

export { generate } from "./generate.js";
