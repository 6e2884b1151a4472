#!/usr/bin/env node
// The `sudoku-steps` command of the npm package: serves the page that the package holds.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { serve } from "./lib/serve.js";
import { fail, inRoot } from "./lib/shell.js";

const USAGE = `Usage: sudoku-steps [--port N]

Serves the Sudoku Steps page to this computer alone, until you press Ctrl+C.

  -p, --port N   The port: 8080 or $PORT by default, and any free one if that is taken
  -v, --version  Prints the version
  -h, --help     Prints this`;

function readOptions() {
  try {
    return parseArgs({
      options: {
        port: { type: "string", short: "p" },
        version: { type: "boolean", short: "v" },
        help: { type: "boolean", short: "h" },
      },
    }).values;
  } catch (error) {
    return fail(`${/** @type {Error} */ (error).message}\n\n${USAGE}`);
  }
}

const { help, version, port = process.env.PORT || "8080" } = readOptions();
if (help) console.log(USAGE);
else if (version) console.log(JSON.parse(readFileSync(inRoot("package.json"), "utf8")).version);
else if (!/^\d+$/.test(port) || Number(port) > 65535) fail(`The port must be a number from 0 to 65535, not "${port}".`);
else console.log(`Sudoku Steps is at ${(await serve(inRoot("dist"), Number(port))).address}`);
