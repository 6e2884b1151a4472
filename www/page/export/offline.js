// One HTML file that holds the player and all it needs.
import { MESSAGES_EVENT } from "../../messages/catalogue.js";
import { playerOf } from "../../player/element.js";
import { backdropRules } from "../share/backdrop.js";
import { loadScript } from "../share/load-script.js";
import { elementMarkup, escapeMarkup } from "../share/snippets.js";
import { t } from "../text.js";

/** Written by scripts/lib/sharing.js, and loaded only when it is needed. */
const SOURCE_FILE = "embed-source.js";

const globals = /** @type {{ sudokuStepsSource?: string, sudokuStepsMessages?: Record<string, object> }} */ (
  globalThis
);

/** The text of dist/sudoku-steps.js. */
export async function embedSource() {
  if (!globals.sudokuStepsSource) await loadScript(SOURCE_FILE);
  if (!globals.sudokuStepsSource) throw new Error(t("share.missingFile", { name: SOURCE_FILE }));
  return globals.sudokuStepsSource;
}

/** @param {string} lang A language that the page has loaded, as a script in ASCII that any player can use. */
export function languageScript(lang) {
  const table = JSON.stringify({ [lang]: globals.sudokuStepsMessages?.[lang] });
  const ascii = table.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return `Object.assign(globalThis.sudokuStepsMessages??={},${ascii});dispatchEvent(new Event("${MESSAGES_EVENT}"));`;
}

/** @param {string} source Only a string in it can hold what would end the element early, so an escape is safe. */
const inlineScript = (source) => `<script>${source.replace(/<(?=\/script|!--)/gi, "\\x3C")}</script>`;

/**
 * @param {Element} element
 * @param {string} title
 */
export async function offlineFile(element, title) {
  const { settings, t } = playerOf(element);
  const lines = [
    "<!doctype html>",
    `<html lang="${escapeMarkup(t.lang)}">`,
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escapeMarkup(title)}</title>`,
    `<style>${backdropRules(settings.theme)}main{max-width:64em;margin:auto}h1{margin:.5em;font-size:1.2em}</style>`,
    `<main><h1>${escapeMarkup(title)}</h1>`,
    elementMarkup(element),
    "</main>",
    t.lang === "en" ? "" : inlineScript(languageScript(t.lang)),
    inlineScript(await embedSource()),
    "</html>\n",
  ];
  return new Blob([lines.join("\n")], { type: "text/html" });
}
