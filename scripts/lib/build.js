import { setUp } from "./setup.js";
import { buildWasm } from "./wasm.js";

/** From a bare clone to dist/. */
export async function buildAll() {
  setUp();
  await buildWasm("embed");
  await buildWasm("full");
  // Imported late, because esbuild is not there until the set-up has run.
  const { bundle } = await import("./bundle.js");
  await bundle();
  const { bundleLanguages } = await import("./languages.js");
  await bundleLanguages();
}
