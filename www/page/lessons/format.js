// Reads a lesson file, format 1, which docs/lessons.md promises to keep.
import { failure } from "../../engine/arguments.js";
import { openSearch, readPlain } from "../../engine/search.js";
import { describeError } from "../../messages/catalogue.js";
import { METHODS } from "../../player/methods.js";
import { t } from "../text.js";
/** @import { Failure, Method, Puzzle } from "../../engine/types.js" */

/**
 * @typedef {object} Question
 * @property {string} text
 * @property {string[]} [choices]
 * @property {number} answer The index of a choice or, without choices, a cell.
 * @property {string} reason
 * @property {number} step Where the run goes once it is answered.
 */

/**
 * A note, with all that it takes over from those before it.
 * @typedef {object} Note
 * @property {Puzzle} puzzle
 * @property {Method} method
 * @property {boolean} all
 * @property {string[]} panels
 * @property {boolean} hindsight
 * @property {number} step
 * @property {number[]} ring
 * @property {string} text
 * @property {Question} [question]
 */

/** @typedef {{ title: string, summary: string, notes: Note[] }} Lesson */

const FORMAT = "sudoku-steps-lesson";
const PANELS = ["timeline", "code", "stack", "counts", "tree", "matrix"];
const MOST_NOTES = 100;
export const MOST_BYTES = 1e6;
/** How long to spend in all on making sure that steps exist. A later one is found missing when it is reached. */
const CHECKING_MS = 25;

/** @type {(value: unknown) => boolean} */
const isText = (value) => typeof value === "string" && value.trim() !== "";
/** @type {(value: unknown) => boolean} */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @type {(value: unknown, test: (item: any) => boolean, least?: number, most?: number) => boolean} */
const isList = (value, test, least = 0, most = Infinity) =>
  Array.isArray(value) && value.length >= least && value.length <= most && value.every(test);

/**
 * The cell that "r2c3" names, or -1.
 * @param {unknown} name
 * @param {number} size
 */
function cellNamed(name, size) {
  const [row, column] =
    (typeof name === "string" &&
      name
        .match(/^r(\d+)c(\d+)$/i)
        ?.slice(1)
        .map(Number)) ||
    [];
  return row >= 1 && row <= size && column >= 1 && column <= size ? (row - 1) * size + column - 1 : -1;
}

/**
 * Readers for the fields of one object. A field with no fallback is required.
 * @param {Record<string, any>} source
 * @param {string} place
 */
function fieldsIn(source, place) {
  /** @type {(name: string, kind: string, valid: (value: any) => boolean, fallback?: any, values?: {}) => any} */
  const take = (name, kind, valid, fallback, values) => {
    if (source[name] === undefined && fallback !== undefined) return fallback;
    if (valid(source[name])) return source[name];
    throw failure("lesson-field", "", { place, name, expected: t(`lesson.expected.${kind}`, values) });
  };
  return {
    take,
    /** @type {(name: string, fallback?: string) => string} */
    text: (name, fallback) => take(name, "text", isText, fallback),
    /** @type {(name: string, fallback: boolean) => boolean} */
    switch: (name, fallback) => take(name, "switch", (value) => typeof value === "boolean", fallback),
    /** @type {(fallback: number) => number} */
    step: (fallback) => take("step", "step", (value) => Number.isSafeInteger(value) && value >= 0, fallback),
    /** @type {<T>(name: string, allowed: T[], fallback?: T) => T} */
    oneOf: (name, allowed, fallback) =>
      take(name, "oneOf", (value) => allowed.includes(value), fallback, {
        allowed: allowed.map((each) => JSON.stringify(each)).join(", "),
      }),
    /** @param {string[]} allowed A misspelt field would otherwise be passed over in silence. */
    only(allowed) {
      const name = Object.keys(source).find((key) => !allowed.includes(key));
      if (name !== undefined) throw failure("lesson-unknown", "", { place, name, allowed: allowed.join(", ") });
    },
  };
}

/**
 * @param {Record<string, any>} source
 * @param {Note} note
 * @param {number} number
 * @returns {Question}
 */
function readQuestion(source, { puzzle: { size }, step }, number) {
  const read = fieldsIn(source, t("lesson.place.question", { number }));
  read.only(["text", "choices", "answer", "reason", "step"]);
  const differ = (/** @type {string[]} */ list) => isList(list, isText, 2, 6) && new Set(list).size === list.length;
  /** @type {string[] | undefined} */
  const choices = read.take("choices", "choices", differ, null) ?? undefined;
  const isCell = (/** @type {unknown} */ name) => cellNamed(name, size) >= 0;
  const answer = choices
    ? choices.indexOf(read.oneOf("answer", choices))
    : cellNamed(read.take("answer", "cell", isCell, undefined, { size }), size);
  return { text: read.text("text"), choices, answer, reason: read.text("reason"), step: read.step(step) };
}

/**
 * @param {Record<string, any>} source
 * @param {Note | undefined} before
 * @param {number} number
 * @param {number} deadline
 * @returns {Note}
 */
function readNote(source, before, number, deadline) {
  const place = t("lesson.place.note", { number });
  const read = fieldsIn(source, place);
  read.only(["text", "puzzle", "method", "all", "step", "panels", "hindsight", "ring", "question"]);
  /** @type {<T>(work: () => T) => T} */
  const withEngine = (work) => {
    try {
      return work();
    } catch (error) {
      throw failure("lesson-puzzle", "", { place, reason: describeError(/** @type {Failure} */ (error), t) });
    }
  };

  const written = read.text("puzzle", before && "");
  const puzzle = written || !before ? withEngine(() => readPlain(written)) : before.puzzle;
  const { size } = puzzle;
  const method = /** @type {Method} */ (read.oneOf("method", Object.keys(METHODS), before?.method ?? "backtracking"));
  const all = read.switch("all", before?.all ?? false);
  const sameRun = before && !written && method === before.method && all === before.all;
  const arePanels = (/** @type {unknown} */ list) => isList(list, (name) => PANELS.includes(name));
  const areCells = (/** @type {unknown} */ list) => isList(list, (name) => cellNamed(name, size) >= 0);
  /** @type {Note} */
  const note = {
    puzzle,
    method,
    all,
    text: read.text("text"),
    step: read.step(sameRun ? (before.question ?? before).step : 0),
    panels: read.take("panels", "someOf", arePanels, before?.panels ?? [], { allowed: PANELS.join(", ") }),
    hindsight: read.switch("hindsight", before?.hindsight ?? false),
    ring: read.take("ring", "cells", areCells, [], { size }).map((/** @type {string} */ name) => cellNamed(name, size)),
  };
  const question = read.take("question", "object", isObject, null);
  if (question) note.question = readQuestion(question, note, number);

  const search = withEngine(() => openSearch(puzzle, note));
  const step = Math.max(note.step, note.question?.step ?? 0);
  const arrived = search.seek("steps", step, Math.max(0, deadline - performance.now()));
  const length = search.position();
  search.free();
  if (arrived && length < step) throw missingStep(number, step, length);
  return note;
}

/** @type {(number: number, step: number, length: number) => Failure} */
export const missingStep = (number, step, length) =>
  failure("lesson-step", "", { place: t("lesson.place.note", { number }), step: `${step}`, length: `${length}` });

/**
 * @param {unknown} data A lesson file, parsed.
 * @returns {Lesson}
 * @throws {Failure}
 */
export function readLesson(data) {
  const read = fieldsIn(Object(data), t("lesson.place.top"));
  read.oneOf("format", [FORMAT]);
  read.oneOf("version", [1]);
  read.only(["format", "version", "title", "summary", "notes"]);
  /** @type {Lesson} */
  const lesson = { title: read.text("title"), summary: read.text("summary", ""), notes: [] };
  const areNotes = (/** @type {unknown} */ list) => isList(list, isObject, 1, MOST_NOTES);
  const deadline = performance.now() + CHECKING_MS;
  for (const source of read.take("notes", "notes", areNotes, undefined, { count: MOST_NOTES })) {
    lesson.notes.push(readNote(source, lesson.notes.at(-1), lesson.notes.length + 1, deadline));
  }
  return lesson;
}

/**
 * @param {string} text
 * @throws {Failure}
 */
export function parseLesson(text) {
  if (text.length > MOST_BYTES) throw failure("lesson-big", "");
  let data;
  try {
    data = JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    // The browser's own message says where.
    throw failure("lesson-json", "", { reason: /** @type {Error} */ (error).message });
  }
  return readLesson(data);
}

/**
 * Whether a text is meant as a lesson, faulty or not, and not as a puzzle.
 * @param {string} text
 * @param {string} [name] Its file's.
 */
export function isMeantAsLesson(text, name = "") {
  const start = text.slice(0, MOST_BYTES);
  const hasFields = /^\s*\{/.test(start) && ["title", "notes", "text"].every((key) => start.includes(`"${key}"`));
  return /\.lesson\.json$/i.test(name) || start.includes(FORMAT) || hasFields;
}
