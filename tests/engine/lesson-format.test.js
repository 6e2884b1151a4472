import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inRoot } from "../../scripts/lib/shell.js";
import { importInternals } from "../support/internals.js";
import { STARTER } from "../support/puzzles.js";

const { describeError, isMeantAsLesson, parseLesson, t } = await importInternals(
  "../page/lessons/format.js",
  "../page/text.js",
  "../messages/catalogue.js",
);
const MANUAL = readFileSync(inRoot("docs", "lessons.md"), "utf8");
const EXAMPLE = MANUAL.match(/```json\n(.*?)```/s)[1];

function complaintAbout(text) {
  try {
    parseLesson(text);
  } catch (error) {
    return describeError(error, t);
  }
  return assert.fail("It was accepted.");
}

/** The complaint about the manual's example with one field set, or removed. */
function complaintWith(path, value) {
  const [lesson, keys] = [JSON.parse(EXAMPLE), path.split(".")];
  keys.slice(0, -1).reduce((object, key) => object[key], lesson)[keys.at(-1)] = value;
  return complaintAbout(JSON.stringify(lesson));
}

test("the manual's example loads, and a note takes over what it leaves out", () => {
  const { title, notes } = parseLesson(`\uFEFF${EXAMPLE}`);
  assert.equal(title, "My first dead end");
  assert.deepEqual(
    notes.map(({ method, step, panels, ring, question }) => [
      method,
      step,
      panels,
      ring,
      question?.answer,
      question?.step,
    ]),
    [
      ["backtracking", 1, ["code"], [], undefined, undefined],
      ["backtracking", 9, ["code"], [1], 2, 10],
      ["cross-hatching", 18, [], [], 0, 18],
    ],
  );
  const lesson = JSON.parse(EXAMPLE);
  lesson.notes.splice(2, 1, { text: "Stay." }, { text: "Start again.", all: true });
  assert.deepEqual(
    parseLesson(JSON.stringify(lesson)).notes.map(({ step }) => step),
    [1, 9, 10, 0],
  );
});

test("the manual's messages are the real ones", () => {
  const faults = [
    ["notes.1.setp", 9],
    ["notes.1.step", 99],
    ["notes.1.question.answer", "r5c1"],
  ];
  assert.equal(faults.map((fault) => `${complaintWith(...fault)}\n`).join(""), MANUAL.match(/```text\n(.*?)```/s)[1]);
});

test("each fault is named, with its place", () => {
  for (const [path, value, expected] of [
    ["format", undefined, /^At the top: "format" must be one of: "sudoku-steps-lesson"/],
    ["version", 2, /^At the top: "version" must be one of: 1/],
    ["title", " ", /^At the top: "title" must be some text/],
    ["notes", [], /^At the top: "notes" must be a list of 1 to 100/],
    ["notes.1", null, /^At the top: "notes"/],
    ["notes.0.puzzle", undefined, /^Note 1: "puzzle" must be some text/],
    ["notes.0.puzzle", "123", /^Note 1: .*3/],
    ["notes.0.puzzle", "11..............", /^Note 1: The givens clash: row 1, column 1 and row 1, column 2/],
    ["notes.1.text", 7, /^Note 2: "text" must be some text/],
    ["notes.1.step", 1.5, /^Note 2: "step" must be a whole number/],
    ["notes.1.all", "yes", /^Note 2: "all" must be true or false/],
    ["notes.2.method", "constructor", /^Note 3: "method" must be one of: "backtracking"/],
    ["notes.2.panels", ["graph"], /^Note 3: "panels" must be a list of any of: timeline/],
    ["notes.1.ring", ["r0c1"], /^Note 2: "ring" must be a list of cells from "r1c1" to "r4c4"/],
    ["notes.1.question", "Why?", /^Note 2: "question" must be a set of fields/],
    ["notes.1.question.step", 57, /^Note 2: there is no step 57/],
    ["notes.2.question.choices", ["Same", "Same"], /^The question of note 3: "choices" must be/],
    ["notes.2.question.answer", "Six", /^The question of note 3: "answer" must be one of: "None", "Five"/],
    ["notes.2.question.reason", undefined, /^The question of note 3: "reason"/],
  ]) {
    assert.match(complaintWith(path, value), expected);
  }
  assert.match(complaintAbout(EXAMPLE.replace('"step": 9,', '"step": 9')), /^It is not valid JSON: .*position \d+/);
  assert.match(complaintAbout("null"), /^At the top: "format"/);
  assert.match(complaintAbout(EXAMPLE + " ".repeat(1e6)), /too big/);
});

test("a lesson is told from a puzzle, even when it is damaged", () => {
  assert.ok(isMeantAsLesson(EXAMPLE.slice(0, 60)));
  assert.ok(isMeantAsLesson(EXAMPLE.replace("sudoku-steps-lesson", "lesson")));
  assert.ok(isMeantAsLesson("", "mine.lesson.json"));
  assert.ok(!isMeantAsLesson(STARTER, "lesson.txt"));
  assert.ok(!isMeantAsLesson(JSON.stringify({ title: "Easy", puzzle: STARTER, notes: [] }), "easy.json"));
});
