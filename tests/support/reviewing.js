// Reviews programs as the command does, with one Python for all the tests of a file.
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { nodeSandbox, reviewProgram } from "../../dist/programs/review.mjs";
import { inRoot } from "../../scripts/lib/shell.js";

export function useReviewer() {
  const sandbox = nodeSandbox(pathToFileURL(inRoot("dist/")));
  after(() => sandbox.close());
  return (language, source, options) => reviewProgram({ language, source, sandbox, ...options });
}
