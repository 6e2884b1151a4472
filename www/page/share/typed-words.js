// An author's notes and replaced messages, as lines to type.
import playerMessages from "../../messages/player.js";
import { wordsChild } from "../shell/link-format.js";
import { t } from "../text.js";
/** @import { Settings } from "../../player/settings.js" */

const PLURAL_ENDING = /\.(zero|one|two|few|many|other)$/;

/** @type {(key: string | number, text: string) => string} */
export const wordsLine = (key, text) => `${key}: ${text.replaceAll("\n", "\\n")}`;

/** @param {Settings} settings */
export const writeWords = ({ notes, messages }) =>
  [...notes, ...Object.entries(messages)].map(([key, text]) => wordsLine(key, text)).join("\n");

/**
 * Reads lines such as "12: a note" and "solved.lead: a message". A bad line is reported, and the rest still count.
 * @param {string} lines
 */
export function readWords(lines) {
  /** @type {HTMLElement[]} */
  const words = [];
  /** @type {string[]} */
  const problems = [];
  lines.split("\n").forEach((line, index) => {
    if (!line.trim()) return;
    const [, key, typed] = line.match(/^\s*([\w.-]+)\s*[:：](.*)/s) ?? [];
    const text = typed?.replaceAll("\\n", "\n").trim();
    if (!key) problems.push(t("share.words.badLine", { line: index + 1 }));
    else if (/^\d{1,15}$/.test(key)) words.push(wordsChild("note", key, text));
    else if (Object.hasOwn(playerMessages, key.replace(PLURAL_ENDING, "")))
      words.push(wordsChild("message", key, text));
    else problems.push(t("share.words.badKey", { line: index + 1, key }));
  });
  return { words, problem: problems[0] ?? "" };
}
