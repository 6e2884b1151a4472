// An author's notes and replaced messages, as children of a player.
import { playerOf } from "../../player/element.js";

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
