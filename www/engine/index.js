// dist/engine.mjs: the public engine, ready once imported.
import { loadEngine } from "./load.js";
import { loadReader } from "./parse.js";

// This file is built on the `tools` variant, so `#glue` and `#tools` are one instance.
await Promise.all([loadEngine(), loadReader()]);

export { parse, parseAll } from "./parse.js";

export { Run } from "./run.js";

export { check } from "./check.js";

export { generate } from "./generate.js";

export { review } from "./review.js";
