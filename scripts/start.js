import { buildAll } from "./lib/build.js";
import { serve } from "./lib/serve.js";
import { inRoot } from "./lib/shell.js";

await buildAll();
const { address } = await serve(inRoot("dist"), Number(process.env.PORT ?? 8080));
console.log(`Sudoku Steps is at ${address}`);
