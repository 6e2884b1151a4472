// Programs that only some tests need. .ci/run installs them all.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

const installed = (name) => join(homedir(), ".cache/sudoku-steps", name, "bin");
const FOLDERS = [installed("tools"), ...process.env.PATH.split(delimiter), installed("jupyter")];

export const programPath = (name) => FOLDERS.map((folder) => join(folder, name)).find(existsSync) ?? name;

/** Options for a test that runs them: skipped where one is absent, except in CI, where it then fails. */
export function needsPrograms(...names) {
  const absent = names.find((name) => programPath(name) === name);
  return { skip: Boolean(absent) && !process.env.CI && `${absent} is not installed` };
}
