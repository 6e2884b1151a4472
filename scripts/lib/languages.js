// The translations to dist/lang/CODE.js: classic scripts that may load before the player or after it.
import { build } from "esbuild";
import { MESSAGES_EVENT } from "../../www/messages/catalogue.js";
import { LANGUAGES, tagsOf } from "../../www/messages/languages.js";
import { inRoot } from "./shell.js";

export async function bundleLanguages() {
  for (const code of Object.keys(LANGUAGES)) {
    const contents = `
      import messages from "./${code}.js";
      for (const tag of ${JSON.stringify(tagsOf(code))}) (globalThis.sudokuStepsMessages ??= {})[tag] = messages;
      globalThis.dispatchEvent?.(new Event("${MESSAGES_EVENT}"));`;
    await build({
      stdin: { contents, resolveDir: inRoot("www/messages/lang") },
      outfile: inRoot("dist/lang", `${code}.js`),
      banner: { js: `/*! Sudoku Steps in the language "${code}". A model-made translation. */` },
      bundle: true,
      minify: true,
      target: "es2022",
      charset: "ascii",
    });
  }
}
