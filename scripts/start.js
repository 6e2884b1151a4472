import { buildAll } from "./lib/build.js";

await buildAll();
await import("./command.js");
