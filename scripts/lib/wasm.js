// Rust to WebAssembly and its glue, in target/glue/VARIANT.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { WASM_TARGET } from "./setup.js";
import { inRoot, run, runTool } from "./shell.js";

/** @typedef {"embed" | "full"} Variant The embed leaves out the Cargo feature `full`. */

// The embed inlines less, which saves most of what opt-level "z" would. That scans five times as slowly.
const EMBED_ONLY = ["--no-default-features", "--", "-Cllvm-args=-inline-threshold=5"];
// Rust's stack lies first in memory and grows down, so the lowest addresses are never reached.
const OPTIMISE = ["-Os", "--low-memory-unused", "--zero-filled-memory"];
const STRIP = ["--strip-debug", "--strip-producers", "--strip-target-features"];
const FEATURES = ["bulk-memory", "multivalue", "nontrapping-float-to-int", "reference-types", "sign-ext", "simd"];

/** @param {Variant} variant */
export const glueFolder = (variant) => inRoot("target", "glue", variant);

/** @param {Variant} variant */
export async function buildWasm(variant) {
  const targetFolder = ["--target-dir", inRoot("target")];
  // Panic messages name source files, and must not give away the builder's home folder.
  const flags = JSON.stringify([`--remap-path-prefix=${homedir()}=~`, "-Ctarget-feature=+simd128"]);
  run("cargo", [
    ...["rustc", "--quiet", "--locked", "--lib", "--crate-type", "cdylib", "--profile", "wasm"],
    ...["--target", WASM_TARGET, "--config", `target.${WASM_TARGET}.rustflags=${flags}`, ...targetFolder],
    ...["--features", "small-allocator"],
    ...(variant === "embed" ? EMBED_ONLY : []),
  ]);
  const compiled = inRoot("target", WASM_TARGET, "wasm", "sudoku_steps.wasm");
  const folder = glueFolder(variant);
  const hash = createHash("sha256")
    .update(readFileSync(compiled))
    .update(readFileSync(inRoot("scripts", "bindgen", "src", "main.rs")))
    .update(readFileSync(new URL(import.meta.url)));
  const stamp = `${folder}/${hash.digest("hex")}.stamp`;
  if (existsSync(stamp)) return;

  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  run("cargo", ["run", "--quiet", "--locked", "--package", "bindgen", ...targetFolder, "--", compiled, folder]);
  const wasm = `${folder}/glue_bg.wasm`;
  runTool("binaryen/bin/wasm-opt", [
    wasm,
    ...OPTIMISE,
    ...STRIP,
    ...FEATURES.map((name) => `--enable-${name}`),
    "-o",
    wasm,
  ]);
  // Deflated first, because gzip can undo the cost of base64 but cannot see patterns through it.
  const { zlibAsync } = await import("@gfx/zopfli");
  const packed = Buffer.from(await zlibAsync(readFileSync(wasm), { numiterations: 10 })).toString("base64");
  writeFileSync(`${folder}/packed.js`, `export default "${packed}";\n`);
  writeFileSync(stamp, "");
}
