// The files in dist/ that sharing needs, none of which is in the page's first load.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { inRoot } from "./shell.js";

/** The licence file of each library in the Share dialog. */
const LICENCES = { gifenc: "LICENSE.md", uqr: "LICENSE" };

/** Modules with state, such as the running engine. The dialog uses the page's, and has no copy. */
const BORROWED = [
  "engine/search.js",
  "player/element.js",
  "page/text.js",
  "page/shell/address.js",
  "page/share/own-words.js",
].map((path) => inRoot("www", path));

/** @type {import("esbuild").Plugin} A name that borrowed.js lacks fails the build. */
const borrow = {
  name: "borrow",
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ path, resolveDir }) =>
      BORROWED.includes(join(resolveDir, path)) ? { path: inRoot("www/page/share/borrowed.js") } : undefined,
    );
  },
};

export async function writeSharingFiles() {
  const read = (/** @type {string[]} */ ...path) => readFileSync(inRoot(...path), "utf8");
  const notices = Object.entries(LICENCES).map(([name, file]) => `${name}:\n\n${read("node_modules", name, file)}`);
  await build({
    entryPoints: [inRoot("www/page/share/dialog.js")],
    outfile: inRoot("dist/share.js"),
    footer: { js: `/*! This file includes two libraries.\n\n${notices.join("\n")}*/` },
    plugins: [borrow],
    format: "iife",
    bundle: true,
    minify: true,
    target: "es2022",
    charset: "ascii",
  });
  cpSync(inRoot("www/player.html"), inRoot("dist/player.html"));
  // A page on file:// cannot fetch the embed to put it into an offline copy, but it can run a script that holds it.
  const source = JSON.stringify(read("dist/sudoku-steps.js"));
  writeFileSync(inRoot("dist/embed-source.js"), `globalThis.sudokuStepsSource=${source};\n`);
}
