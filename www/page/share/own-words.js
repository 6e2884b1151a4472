// An author's notes and replaced messages: as children of a player, and as lines to type.
import playerMessages from "../../messages/player.js";
import { playerOf } from "../../player/element.js";
import { wordsChild } from "../shell/link-format.js";
import { t } from "../text.js";
/** @import { Settings } from "../../player/settings.js" */

const PLURAL_ENDING = /\.(zero|one|two|few|many|other)$/;

/** @type {WeakMap<Element, string>} The run that each player's notes were written for. */
const notedRuns = new WeakMap();

/** @param {Element} element */
const runOf = (element) => String(["puzzle", "method", "order"].map((name) => element.getAttribute(name)));

/** @param {Element} element */
export const wordsOf = (element) => [...element.querySelectorAll(":scope>[data-step],:scope>[data-message]")];

/**
 * Replaces a player's notes and messages, at once.
 * @param {Element} element
 * @param {Node[]} words
 */
export function setWords(element, words) {
  for (const child of wordsOf(element)) child.remove();
  element.append(...words);
  notedRuns.set(element, runOf(element));
  playerOf(element).arrange();
}

/**
 * A note is about a step of one run. It is put aside while the page shows another, and returns with its own.
 * @param {import("../shell/app.js").App} app
 */
export function keepNotesWithTheirRun(app) {
  const { element } = app;
  /** @type {Map<string | undefined, Element[]>} */
  const putAside = new Map();
  notedRuns.set(element, runOf(element));
  app.watch(() => {
    const [before, now] = [notedRuns.get(element), runOf(element)];
    if (before === now) return;
    const { notes = [], messages = [] } = groupByKind(wordsOf(element));
    putAside.set(before, notes);
    setWords(element, [...(putAside.get(now) ?? []), ...messages]);
  });
}

/** @param {Element[]} words */
const groupByKind = (words) => Object.groupBy(words, (child) => (child.matches("[data-step]") ? "notes" : "messages"));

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
