import { instantiate } from "#glue/glue.js";
import packed from "#glue/packed.js";
import { loaderOf } from "./compile.js";

/** Starts the WebAssembly that this script was built with. Nothing that imports `#glue` works before it resolves. */
export const loadEngine = loaderOf(packed, instantiate);
