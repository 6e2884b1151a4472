// Modules of www/engine that dist/engine.mjs does not export, on the largest build of the WebAssembly.
import { build } from "esbuild";
import { inRoot } from "../../scripts/lib/shell.js";
import { glueFolder } from "../../scripts/lib/wasm.js";

/** Everything that the named files of www/engine export, with the engine loaded. */
export async function importInternals(...files) {
  const contents = ["load.js", "load-tools.js", ...files].map((file) => `export * from "./${file}";`).join("");
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: inRoot("www", "engine") },
    alias: { "#glue": glueFolder("tools") },
    bundle: true,
    format: "esm",
    loader: { ".css": "text" },
    write: false,
    logLevel: "error",
  });
  const engine = await import(
    `data:text/javascript,${encodeURIComponent(`${outputFiles[0].text}//# sourceURL=internals.js`)}`
  );
  await engine.loadEngine();
  return engine;
}
