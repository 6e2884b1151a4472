// The sources in www/ to the files in dist/.
import { cpSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { writeSharingFiles } from "./sharing.js";
import { inRoot } from "./shell.js";
import { glueFolder } from "./wasm.js";

/** @type {{ entry: string, file: string, variant: import("./wasm.js").Variant, format?: "esm" }[]} */
const SCRIPTS = [
  { entry: "www/engine/index.js", file: "engine.mjs", variant: "full", format: "esm" },
  { entry: "www/player/embed.js", file: "sudoku-steps.js", variant: "embed" },
  { entry: "www/page/main.js", file: "page.js", variant: "full" },
  { entry: "www/page/share/bare-player.js", file: "player.js", variant: "embed" },
];

/**
 * Points `#glue/…` at one build of the WebAssembly.
 * @param {import("./wasm.js").Variant} variant
 * @returns {import("esbuild").Plugin}
 */
const glue = (variant) => ({
  name: "glue",
  setup(bundler) {
    bundler.onResolve({ filter: /^#glue\// }, ({ path }) => ({
      path: join(glueFolder(variant), path.slice("#glue/".length)),
    }));
  },
});

/**
 * A style sheet that a script imports becomes a minified string.
 * @type {import("esbuild").Plugin}
 */
const cssAsText = {
  name: "css-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({ entryPoints: [path], bundle: true, minify: true, write: false });
      return { contents: outputFiles[0].text, loader: "text" };
    });
  },
};

export async function bundle() {
  rmSync(inRoot("dist"), { recursive: true, force: true });
  mkdirSync(inRoot("dist"));
  for (const { entry, file, variant, format } of SCRIPTS) {
    await build({
      entryPoints: [inRoot(entry)],
      outfile: inRoot("dist", file),
      format: format ?? "iife",
      plugins: [glue(variant), cssAsText],
      bundle: true,
      minify: true,
      target: "es2022",
      // A host page may declare no charset.
      charset: "ascii",
      // The generated glue names one import many times over.
      logOverride: { "duplicate-object-key": "silent" },
    });
  }
  await build({
    entryPoints: [inRoot("www/page/page.css")],
    outfile: inRoot("dist/page.css"),
    bundle: true,
    minify: true,
  });
  cpSync(inRoot("www/index.html"), inRoot("dist/index.html"));
  await writeSharingFiles();
}
