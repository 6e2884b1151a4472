#!/usr/bin/env node
// The `sudoku-steps` command of the npm package. Each subcommand is a file in commands/, loaded only when it is run.
import { main as serve } from "./commands/serve.js";

/** @type {Record<string, () => Promise<{ main(args: string[]): Promise<void> }>>} */
const SUBCOMMANDS = {
  render: () => import("./commands/render.js"),
  review: () => import("./commands/review.js"),
};

const args = process.argv.slice(2);
if (Object.hasOwn(SUBCOMMANDS, args[0])) await (await SUBCOMMANDS[args[0]]()).main(args.slice(1));
else await serve(args);
