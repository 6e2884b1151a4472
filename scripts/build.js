import { buildAll } from "./lib/build.js";

await buildAll();
console.error("Built dist/.");
