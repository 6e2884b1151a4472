// The page to dist/index.html, page.css and page.js, and each part of it that is loaded by `import()`
// to a classic script in dist/page/.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import { build, transform } from "esbuild";
import { rollup } from "rollup";
import { paletteRules } from "../../www/player/palette.js";
import { BANNER, reportInputs } from "./notices.js";
import { inRoot } from "./shell.js";
import { BROWSER_TARGETS } from "./targets.js";
import { glueFolder } from "./wasm.js";

const PAGE_FOLDER = inRoot("www", "page");
/** Asks Chrome to compile the whole script while it arrives, on another thread, and not each function when called. */
const COMPILE_AHEAD = "//# allFunctionsCalledOnLoad\n";

/** @param {string} path */
async function bundled(path) {
  const options = { bundle: true, minify: true, target: BROWSER_TARGETS, write: /** @type {const} */ (false) };
  return (await build({ entryPoints: [path], ...options })).outputFiles[0].text;
}

/**
 * What an import of a file other than a script gives. A style sheet of the page adds itself to the document.
 * @type {import("rollup").Plugin}
 */
const otherFiles = {
  name: "other-files",
  async load(path) {
    if (path.endsWith(".json")) return `export default ${readFileSync(path, "utf8")};`;
    if (/\.(txt|py)$/.test(path)) return `export default ${JSON.stringify(readFileSync(path, "utf8"))};`;
    if (!path.endsWith(".css")) return null;
    const rules = JSON.stringify(await bundled(path));
    if (!path.startsWith(PAGE_FOLDER)) return `export default ${rules};`;
    const styles = JSON.stringify(inRoot("www", "page", "shell", "styles.js"));
    return `import { addStyles } from ${styles}; addStyles(${rules});`;
  },
};

/** @type {import("rollup").OutputPlugin} */
const minified = {
  name: "minified",
  async renderChunk(source, { isEntry }) {
    const { code } = await transform(source, { minify: true, target: BROWSER_TARGETS, charset: "ascii" });
    const loader = isEntry ? await bundled(inRoot("www/page/shell/chunk-loader.js")) : "";
    // Helpers that esbuild adds for older browsers must not become globals.
    return `${isEntry ? COMPILE_AHEAD : ""}${BANNER}\n${loader}(()=>{${code}})();`;
  },
};

/**
 * Points `#glue/…` at the page's own build of the WebAssembly, and `#tools/…` and the like at those of that name.
 * @type {import("rollup").Plugin}
 */
const glue = {
  name: "glue",
  resolveId(source) {
    const [, name, file] = source.match(/^#(\w+)\/(.*)/) ?? [];
    const variant = /** @type {import("./wasm.js").Variant} */ (name === "glue" ? "page" : name);
    return file ? join(glueFolder(variant), file) : null;
  },
};

export async function bundlePage() {
  copyFileSync(inRoot("www/index.html"), inRoot("dist/index.html"));
  writeFileSync(inRoot("dist/page.css"), (await bundled(inRoot("www/page/page.css"))) + paletteRules(":root"));
  const bundle = await rollup({
    input: { page: inRoot("www/page/main.js") },
    preserveEntrySignatures: false,
    plugins: [glue, nodeResolve(), otherFiles],
    // What api.js passes on from the player must stay with the feature that uses it.
    treeshake: { moduleSideEffects: (path) => !relative(inRoot(), path).match(/^www.(player|engine)/) },
    onwarn(warning) {
      if (warning.code !== "CIRCULAR_DEPENDENCY") throw new Error(warning.message);
    },
  });
  await bundle.write({
    dir: inRoot("dist"),
    format: "amd",
    amd: { autoId: true, define: "sudokuStepsDefine" },
    // The hash keeps a browser from mixing the scripts of two builds.
    chunkFileNames: "page/[name]-[hash].js",
    plugins: [minified],
  });
  reportInputs(bundle.watchFiles);
}
