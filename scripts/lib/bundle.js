// The sources in www/ to the files in dist/.
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { bundleFile } from "./esbuild.js";
import { bundlePage } from "./page.js";
import { writeSharingFiles } from "./sharing.js";
import { inRoot } from "./shell.js";
import { shrink } from "./shrink.js";
import { glueFolder } from "./wasm.js";

/** @type {{ entry: string, file: string, variant: import("./wasm.js").Variant, format?: "esm" }[]} */
const SCRIPTS = [
  { entry: "www/engine/index.js", file: "engine.mjs", variant: "tools", format: "esm" },
  { entry: "www/render/index.js", file: "render.mjs", variant: "page", format: "esm" },
  { entry: "www/player/embed.js", file: "sudoku-steps.js", variant: "embed" },
  { entry: "www/player/full.js", file: "sudoku-steps-full.js", variant: "page" },
  { entry: "www/page/features/share/bare-player.js", file: "player.js", variant: "page" },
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
      const [sheet] = await bundleFile({
        entryPoints: [path],
        write: false,
      });
      return { contents: sheet.text, loader: "text" };
    });
  },
};

export async function bundle() {
  rmSync(inRoot("dist"), { recursive: true, force: true });
  mkdirSync(inRoot("dist"));
  for (const { entry, file, variant, format } of SCRIPTS) {
    await bundleFile({
      entryPoints: [inRoot(entry)],
      outfile: inRoot("dist", file),
      format: format ?? "iife",
      plugins: [glue(variant), cssAsText],
      // The generated glue names one import many times over.
      logOverride: { "duplicate-object-key": "silent" },
    });
  }
  await shrink(inRoot("dist/sudoku-steps.js"), "embed");
  await shrink(inRoot("dist/sudoku-steps-full.js"), "page");
  await bundlePage();
  writeSharingFiles();
}
