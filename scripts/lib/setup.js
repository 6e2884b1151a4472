// What a bare clone lacks: the npm packages, and Rust's WebAssembly target.
import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { attempt, fail, inRoot, outputOf, run } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";

export function setUp() {
  installPackages();
  installWasmTarget();
}

function installPackages() {
  const changed = (/** @type {string} */ path) => statSync(inRoot(path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changed("node_modules/.package-lock.json") > changed("package-lock.json")) return;
  // Under another npm command, such as `npm pack --dry-run` or `npm install --global`, its settings are inherited.
  const uninherited = ["--dry-run=false", "--global=false"];
  run("npm", ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", ...uninherited]);
}

function hasWasmTarget() {
  const folder = outputOf("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  return folder !== null && existsSync(folder);
}

function installWasmTarget() {
  if (hasWasmTarget()) return;
  const prefix = join(homedir(), ".cache", "sudoku-steps", `rust-${CONDA_RUST}`);
  const bin = join(prefix, process.platform === "win32" ? "Library" : "", "bin");
  if (!existsSync(bin)) {
    if (attempt("rustup", ["target", "add", WASM_TARGET]) && hasWasmTarget()) return;
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    attempt("micromamba", ["create", "-y", "-p", prefix, "-c", "conda-forge", ...packages]);
  }
  process.env.PATH = bin + delimiter + process.env.PATH;
  if (!hasWasmTarget()) {
    fail(`Rust with the ${WASM_TARGET} target is needed. Install rustup (https://rustup.rs), then try again.`);
  }
}
