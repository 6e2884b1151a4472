// The last step for the two embeds, which have budgets after gzip. It saves about 2 KB.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { minify } from "terser";
import { BANNER } from "./notices.js";
import { glueFolder } from "./wasm.js";

/**
 * Terser minifies further than esbuild. The WebAssembly's base64 moves to the end of the file, because gzip codes each
 * stretch of a file by its letter frequencies, and loses wherever a stretch mixes base64 with code.
 * @param {string} path
 * @param {import("./wasm.js").Variant} variant
 */
export async function shrink(path, variant) {
  const literal = JSON.stringify((await import(pathToFileURL(join(glueFolder(variant), "packed.js")).href)).default);
  const source = readFileSync(path, "utf8").replace(literal, "PACKED");
  const { code } = await minify(source, {
    ecma: 2020,
    compress: { passes: 2 },
    format: { ascii_only: true, comments: false },
  });
  writeFileSync(path, `${BANNER}\n(PACKED=>{${code}})(${literal});\n`);
}
