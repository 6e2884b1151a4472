import { writeNotices } from "./notices.js";
import { setUp } from "./setup.js";
import { buildVariants } from "./wasm.js";

/** From a bare clone to dist/. */
export async function buildAll() {
  setUp();
  await buildWebAssembly();
  await buildSite();
}

/** From the Rust sources to target/glue. */
export async function buildWebAssembly() {
  await buildVariants();
}

/** From www/ and target/glue to dist/. */
export async function buildSite() {
  // Imported late, because esbuild is not there until the set-up has run.
  const { bundleLanguages, listLanguages } = await import("./languages.js");
  await listLanguages();
  const { bundle } = await import("./bundle.js");
  await bundle();
  await bundleLanguages();
  const { writeExample } = await import("./example.js");
  await writeExample();
  const { bundlePrograms } = await import("./programs.js");
  await bundlePrograms();
  writeNotices();
}
