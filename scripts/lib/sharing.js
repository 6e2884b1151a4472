// The files in dist/ that sharing needs beside the bundles.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { inRoot } from "./shell.js";

/** The licence file of each library that the Share dialog brings into page.js. */
const LICENCES = { gifenc: "LICENSE.md", uqr: "LICENSE" };

export function writeSharingFiles() {
  const read = (/** @type {string[]} */ ...path) => readFileSync(inRoot(...path), "utf8");
  cpSync(inRoot("www/player.html"), inRoot("dist/player.html"));
  // A page on file:// cannot fetch the embed to put it into an offline copy, but it can run a script that holds it.
  const source = JSON.stringify(read("dist/sudoku-steps.js"));
  writeFileSync(inRoot("dist/embed-source.js"), `globalThis.sudokuStepsSource=${source};\n`);
  const notices = Object.entries(LICENCES).map(
    ([name, file]) => `page.js includes ${name}:\n\n${read("node_modules", name, file)}`,
  );
  writeFileSync(inRoot("dist/sharing-licences.txt"), notices.join("\n\n"));
}
