// esbuild, with what every file in dist/ needs.
import { build } from "esbuild";
import { BANNER, reportInputs } from "./notices.js";
import { ROOT } from "./shell.js";
import { BROWSER_TARGETS } from "./targets.js";

/**
 * Bundles and minifies for the supported browsers, and reports what went in, for the licence notices.
 * @param {import("esbuild").BuildOptions} options
 */
export async function bundleFile(options) {
  const { metafile, outputFiles = [] } = await build({
    absWorkingDir: ROOT,
    bundle: true,
    minify: true,
    target: BROWSER_TARGETS,
    // A host page may declare no charset.
    charset: "ascii",
    banner: { js: BANNER },
    ...options,
    metafile: true,
  });
  reportInputs(Object.keys(metafile.inputs));
  return outputFiles;
}
