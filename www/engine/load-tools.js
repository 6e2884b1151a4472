import { instantiate } from "#tools/glue.js";
import packed from "#tools/packed.js";
import { loaderOf } from "./compile.js";

/** Starts the WebAssembly for the generator, the matrix and the review. Nothing that imports `#tools` works before. */
export const loadTools = loaderOf(packed, instantiate);
