// Running other programs, the same way on every system.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** @param {string[]} parts */
export const inRoot = (...parts) => join(ROOT, ...parts);

/**
 * What to hand to `spawn`. On Windows npm is a batch file, which only a shell can start, and a shell takes one line.
 * @param {string} program
 * @param {string[]} args
 * @param {string} platform
 */
export function commandFor(program, args, platform = process.platform) {
  if (platform !== "win32" || program !== "npm") return { command: program, args, shell: false };
  const quoted = args.map((arg) => (/^[\w=./-]+$/.test(arg) ? arg : `"${arg}"`));
  return { command: [program, ...quoted].join(" "), args: [], shell: true };
}

/**
 * Runs a program in the project's folder, showing its output.
 * @param {string} program
 * @param {string[]} args
 * @returns {boolean} Whether it succeeded.
 */
export function attempt(program, args) {
  const { command, args: rest, shell } = commandFor(program, args);
  return spawnSync(command, rest, { cwd: ROOT, stdio: "inherit", shell }).status === 0;
}

/**
 * Like `attempt`, but a failure ends the script.
 * @param {string} program
 * @param {string[]} args
 */
export function run(program, args) {
  if (!attempt(program, args)) fail(`This failed: ${program} ${args.join(" ")}`);
}

/**
 * @param {string} program
 * @param {string[]} args
 * @returns {string | null} What it printed, or null if it is missing or failed.
 */
export function outputOf(program, args) {
  const result = spawnSync(program, args, { cwd: ROOT, encoding: "utf8", maxBuffer: Infinity });
  return result.status === 0 ? result.stdout.trim() : null;
}

/**
 * Runs a command that an npm package provides.
 * @param {string} script Its path inside node_modules.
 * @param {string[]} args
 */
export const runTool = (script, args) => run(process.execPath, [inRoot("node_modules", script), ...args]);

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}
