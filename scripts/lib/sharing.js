// The files in dist/ that sharing needs, none of which is in the page's first load.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { inRoot } from "./shell.js";

export function writeSharingFiles() {
  cpSync(inRoot("www/player.html"), inRoot("dist/player.html"));
  // A page on file:// cannot fetch an embed file to save it, but it can run a script that holds its text.
  mkdirSync(inRoot("dist/source"));
  for (const file of ["sudoku-steps.js", "sudoku-steps-full.js"]) {
    const source = JSON.stringify(readFileSync(inRoot("dist", file), "utf8"));
    writeFileSync(inRoot("dist/source", file), `(globalThis.sudokuStepsSources??={})["${file}"]=${source};\n`);
  }
}
