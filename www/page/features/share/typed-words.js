// An author's notes and replaced messages, as lines to type.
import { withoutPlural } from "../../../messages/catalogue.js";
import playerMessages from "../../../messages/player.js";
import { t } from "../../shell/text.js";

/** @type {(key: string, text: string) => string} */
export const wordsLine = (key, text) => `${key}: ${text.replaceAll("\n", "\\n")}`;

/** @param {import("../../state.js").State} state */
export const writeWords = ({ notes, messages }) =>
  [...Object.entries(notes), ...Object.entries(messages)].map(([key, text]) => wordsLine(key, text)).join("\n");

/**
 * Each entry starts with a key and a colon, and goes on over any lines that do not.
 * @param {string} typed
 * @returns {{ line: number, key: string, text: string }[]} Text before the first key has the key "".
 */
function entriesOf(typed) {
  /** @type {ReturnType<typeof entriesOf>} */
  const entries = [];
  typed.split("\n").forEach((words, index) => {
    if (!words.trim()) return;
    const [, key = "", text = words] = words.match(/^\s*(\d+|[a-z][\w.-]*)\s*[:：](?!\/\/)(.*)/s) ?? [];
    const before = entries.at(-1);
    if (before && !key) before.text += ` ${text.trim()}`;
    else entries.push({ line: index + 1, key, text: text.trim() });
  });
  return entries.map((entry) => ({ ...entry, text: entry.text.replace(/ *\\n */g, "\n").trim() }));
}

/**
 * Reads entries such as "12: a note" and "solved.lead: a message". A bad one is reported, and the rest still count.
 * @param {string} typed
 * @param {number} length Of the run.
 */
export function readWords(typed, length) {
  /** @type {Record<string, string>[]} */
  const [notes, messages] = [{}, {}];
  const faults = entriesOf(typed).flatMap(({ line, key, text }) => {
    const fault = (/** @type {string} */ name) => t(`share.words.${name}`, { line, key, length });
    const step = /^\d{1,15}$/.test(key) ? Number(key) : undefined;
    if (!key) return fault("badLine");
    if (step === undefined && !Object.hasOwn(playerMessages, withoutPlural(key))) return fault("badKey");
    if (Object.hasOwn(messages, key)) return fault("twice");
    if (step === undefined) messages[key] = text;
    else if (step > length) return fault("past");
    else if (text) notes[step] = notes[step] ? `${notes[step]}\n${text}` : text;
    return [];
  });
  return { notes, messages, problem: faults[0] ?? "" };
}
