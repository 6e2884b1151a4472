// Rust to WebAssembly and its glue, in target/glue/VARIANT.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { deflateSync } from "node:zlib";
import { WASM_TARGET } from "./setup.js";
import { inRoot, run, runTool } from "./shell.js";

/** @typedef {"embed" | "full"} Variant The embed leaves out the Cargo feature `full`. */

const OPTIMISE = ["-Os", "--converge", "--strip-debug", "--strip-producers", "--strip-target-features"];
const FEATURES = ["bulk-memory", "multivalue", "nontrapping-float-to-int", "reference-types", "sign-ext", "simd"];

/** @param {Variant} variant */
export const glueFolder = (variant) => inRoot("target", "glue", variant);

/** @param {Variant} variant */
export function buildWasm(variant) {
  const targetFolder = ["--target-dir", inRoot("target")];
  // Panic messages name source files, and must not give away the builder's home folder.
  const flags = JSON.stringify([`--remap-path-prefix=${homedir()}=~`, "-Ctarget-feature=+simd128"]);
  run("cargo", [
    ...["rustc", "--quiet", "--locked", "--lib", "--crate-type", "cdylib", "--profile", "wasm"],
    ...["--target", WASM_TARGET, "--config", `target.${WASM_TARGET}.rustflags=${flags}`, ...targetFolder],
    ...(variant === "embed" ? ["--no-default-features"] : []),
  ]);
  const compiled = inRoot("target", WASM_TARGET, "wasm", "sudoku_steps.wasm");
  const folder = glueFolder(variant);
  const hash = createHash("sha256")
    .update(readFileSync(compiled))
    .update(readFileSync(new URL(import.meta.url)));
  const stamp = `${folder}/${hash.digest("hex")}.stamp`;
  if (existsSync(stamp)) return;

  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  run("cargo", ["run", "--quiet", "--locked", "--package", "bindgen", ...targetFolder, "--", compiled, folder]);
  const wasm = `${folder}/glue_bg.wasm`;
  runTool("binaryen/bin/wasm-opt", [wasm, ...OPTIMISE, ...FEATURES.map((name) => `--enable-${name}`), "-o", wasm]);
  // Deflated first, because gzip can undo the cost of base64 but cannot see patterns through it.
  const packed = deflateSync(readFileSync(wasm), { level: 9, memLevel: 9 }).toString("base64");
  writeFileSync(`${folder}/packed.js`, `export default "${packed}";\n`);
  writeFileSync(stamp, "");
}
