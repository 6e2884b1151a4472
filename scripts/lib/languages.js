// Each translation to two classic scripts: dist/lang/CODE.js for the player, which may load before it or after it,
// and dist/page/lang/CODE.js for the rest of the page.
import { readdirSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { MESSAGES_EVENT, withoutPlural } from "../../www/messages/catalogue.js";
import playerMessages from "../../www/messages/figures.js";
import { bundleFile } from "./esbuild.js";
import { inRoot } from "./shell.js";

/** @param {string} key */
const isPlayers = (key) => key in playerMessages || withoutPlural(key) in playerMessages;

/** @returns {Promise<{ code: string, language: { aliases?: string[] }, default: Record<string, string> }[]>} */
const readTranslations = () =>
  Promise.all(
    readdirSync(inRoot("www/messages/lang")).map(async (file) => ({
      code: basename(file, ".js"),
      ...(await import(pathToFileURL(inRoot("www/messages/lang", file)).href)),
    })),
  );

/** Writes what `#languages` imports. */
export async function listLanguages() {
  const list = Object.fromEntries((await readTranslations()).map(({ code, language }) => [code, language]));
  writeFileSync(inRoot("target/languages.js"), `export default ${JSON.stringify(list)};\n`);
}

export async function bundleLanguages() {
  for (const { code, language, default: messages } of await readTranslations()) {
    /** @type {(ofPlayer: boolean) => string} */
    const table = (ofPlayer) =>
      JSON.stringify(Object.fromEntries(Object.entries(messages).filter(([key]) => isPlayers(key) === ofPlayer)));
    const tags = JSON.stringify([code, ...(language.aliases ?? [])]);
    const scripts = {
      lang: `const messages = ${table(true)};
        for (const tag of ${tags}) (globalThis.sudokuStepsMessages ??= {})[tag] = messages;
        globalThis.dispatchEvent?.(new Event("${MESSAGES_EVENT}"));`,
      "page/lang": `(globalThis.sudokuStepsPageMessages ??= {})["${code}"] = ${table(false)};`,
    };
    for (const [folder, contents] of Object.entries(scripts)) {
      await bundleFile({
        stdin: { contents },
        outfile: inRoot("dist", folder, `${code}.js`),
        format: "iife",
        banner: { js: `/*! Sudoku Steps in the language "${code}". A model-made translation. */` },
      });
    }
  }
}
