// Doubts with their readings, refusals with what was read, notes, titles, and programs with more than a grid in them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { parse, parseAll } from "../../dist/engine.mjs";
import { SMALL, WIDE, chunks } from "../support/layouts.js";
import { ANTI_BRUTE_FORCE, CLASSIC, INKALA, STARTER } from "../support/puzzles.js";

const lineOf = ({ cells }) => cells.map((digit) => digit || ".").join("");
const rows = (line) => chunks(line, Math.sqrt(line.length));
const block = (line) => rows(line).join("\n");
const fields = (line) => rows(line).map((row) => [...row].map((cell) => cell.replace(".", "")));
const givens = (line) => [...line].flatMap((cell, n) => (cell === "." ? [] : [[Math.floor(n / 9), n % 9, cell]]));
const python = SMALL.python(fields(CLASSIC));
const sheet = WIDE.spreadsheet(fields(CLASSIC));
const saved = (version, extra) =>
  `<game data="version: ${version}&#10;${[...CLASSIC].map((cell) => (cell === "." ? `4|${extra}1|` : `${cell}|${extra}0|`)).join("")}"/>`;

const BESIDE_A_BOARD = {
  calls: "screen.fill((0, 0, 0))\nline(0, 0, 4, 4)\nline(1, 0, 4, 4)\nline(2, 0, 4, 4)\nline(3, 0, 4, 4)\nwait(1000)",
  "an empty board": SMALL.python(fields(".".repeat(81))),
  "a table of boxes": `boxes = ${JSON.stringify(rows(CLASSIC).map((_, row) => [..."000111222"].map((box) => Number(box) + row - (row % 3))))}`,
  "an 8×8 table": `weights = ${JSON.stringify(Array(8).fill([1, 2, 3, 4, 4, 3, 2, 1]))}`,
  "a list of 16 numbers": "notes = [1, 0, 0, 2, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 4, 0]",
  "a list of 36 numbers": `ids = [${Array.from({ length: 36 }, (_, n) => n)}]`,
  banners: `${"#".repeat(81)}\n/${"*".repeat(80)}\n${"*".repeat(81)}\n${"*".repeat(80)}/\nprint("${"-".repeat(36)}")`,
  "printed rules": 'print("- - - - - -")\nprint("| 1 | 2 |")\ndigits = "123456789"\nrows = "ABCDEFGHI"',
  "long numbers": "GRIDS = 6670903752021072936960\nMASK = 0b1000000000000000\nLIMIT = 1000000000000000",
  "a board that is commented out": SMALL.python(fields(INKALA)).replace(/^/gm, "# "),
};
for (const [name, code] of Object.entries(BESIDE_A_BOARD)) {
  test(`a program's board is read beside ${name}`, () => {
    for (const text of [`${code}\n\n${python}`, `${python}\n${code}\n`]) {
      assert.deepEqual(parse(text).map(lineOf), [CLASSIC], text);
    }
  });
}

const READS = {
  Go: `board := [9][9]int{\n${rows(CLASSIC)
    .map((row) => `\t{${[...row.replaceAll(".", "0")]}},\n`)
    .join("")}}`,
  "rows that are added one by one": rows(CLASSIC)
    .map((row) => `board.append([${[...row.replaceAll(".", "0")]}])`)
    .join("\n"),
  "rows of characters": `char[][] b = {${rows(CLASSIC).map((row) => `{'${[...row].join("','")}'}`)}};`,
  "strings joined by plus": `String s = "${rows(CLASSIC).join('" +\n  "')}";`,
  "a string with escaped line ends": `const s = "${rows(CLASSIC).join("\\n")}";`,
  "a template string": `const s = \`${block(CLASSIC)}\`;`,
  R: `m <- matrix(c(\n${rows(CLASSIC)
    .map((row) => [...row.replaceAll(".", "0")])
    .join(",\n")}\n), nrow = 9, byrow = TRUE)`,
  Lisp: `(defvar *b* '(${rows(CLASSIC)
    .map((row) => `(${[...row.replaceAll(".", "0")].join(" ")})`)
    .join("\n")}))`,
  Prolog: `problem(1, [${rows(CLASSIC)
    .map((row) => `[${[...row.replaceAll(".", "_")]}]`)
    .join(",\n")}]).`,
  "markup around a block": `<pre>${block(CLASSIC)}</pre>`,
  "remarks beside rows": block(CLASSIC)
    .replace("6..195...", "6..195...  what next?")
    .replace("..79", "..79 (last row)"),
  "triples with the value first, and a remark": `value,col,row,note\n${givens(CLASSIC)
    .map(([row, column, value]) => `${value}.0,${column},${row},seen`)
    .join("\n")}`,
  "Rust's options": `let b = ${JSON.stringify(fields(CLASSIC))
    .replaceAll('""', "None")
    .replace(/"(\d)"/g, "Some($1)")};`,
  "numbered rows": rows(CLASSIC)
    .map((row, n) => `${n + 1}. ${row}`)
    .join("\n"),
  "two tags before a block": `[quote][code]${block(CLASSIC)}[/code][/quote]`,
  "triples from 0": givens(CLASSIC).join("\n"),
  "triples in brackets": givens(CLASSIC)
    .map(([row, column, value]) => `(${row + 1}, ${column + 1}, ${value})`)
    .join("\n"),
  "triples with the column first": `column;row;digit\n${givens(CLASSIC)
    .map(([row, column, value]) => `${column};${row};${value}`)
    .join("\n")}`,
  "a table of inputs": `<TABLE>${fields(CLASSIC)
    .map((row) => `<TR>${row.map((cell) => `<TD class=c><input value="${cell}">&nbsp;`).join("")}`)
    .join("\n")}</TABLE>`,
  "a table's text with no blanks at the starts of rows": sheet.replace(/^\t+/gm, ""),
  "OpenSudoku's version 4": saved(4, "0|0|"),
};
for (const [name, text] of Object.entries(READS)) {
  test(`reads ${name}`, () => assert.deepEqual(parse(text).map(lineOf), [CLASSIC], text));
}

test("a doubt has its readings, and the true one is among them", () => {
  for (const [code, text, truth] of [
    ["unclear-edges", `${WIDE.csv(fields(ANTI_BRUTE_FORCE))}\n,,,,,,,,`, ANTI_BRUTE_FORCE],
    ["unclear-zero", block(CLASSIC.replace(/\d/g, (digit) => digit - 1)), CLASSIC],
    ["unclear-zero", STARTER.replace(/\d/g, (digit) => digit - 1), STARTER],
    ["unclear-origin", "row,col,value\n1,1,3\n2,3,4", "3.....4........."],
    ["unclear-rows", "3\n1\t\t\t2\n2\t1\n4\t\t2", "3...1..221..4.2."],
  ]) {
    assert.throws(() => parse(text), { code });
    const readings = parseAll(text).errors[0].readings.map(lineOf);
    assert.ok(readings.includes(truth) && readings.length === 2, `${readings}`);
  }
});

test("short rows are filled out with a note, but it is a doubt if the givens then clash", () => {
  const trimmed = sheet.replace(/\t+$/gm, "");
  assert.deepEqual(
    parseAll(trimmed).notes.map(({ code }) => code),
    ["filled-rows"],
  );
  assert.throws(() => parse(trimmed.replace("5\t3", "5\t6")), { code: "unclear-rows" });
});

test("a refusal names the true cause and its line, and has what was read", () => {
  const narrow = rows(CLASSIC).map((row) => row.slice(0, 8));
  for (const [text, code, line, partial] of [
    [narrow.join("\n"), "column-count", 1, narrow.map((row) => `${row}.`).join("")],
    [`Grid 01\n${block(CLASSIC.replace(".", "O"))}`, "unknown-symbol", 2, CLASSIC],
    [block(CLASSIC).replace("6..195...", "6..195.."), "row-length", 2, CLASSIC],
    [rows(CLASSIC).slice(0, 8).join("\n"), "row-count", 1, CLASSIC.slice(0, 72).padEnd(81, ".")],
    [python.replace("9, 5, 0, 0, 0]", "9, 5, 0, 0]"), "row-length", 3, CLASSIC],
    [CLASSIC.slice(0, 80), "cell-count", 1, `${CLASSIC.slice(0, 80)}.`],
    [`{"grid":"${CLASSIC}",\n"thermos":[[0,1,2]]}`, "variant", 2, CLASSIC],
  ]) {
    const { puzzles, errors } = parseAll(text);
    assert.deepEqual(
      [puzzles, errors.map((error) => [error.code, error.line, lineOf(error.partial)])],
      [[], [[code, line, partial]]],
      text,
    );
  }
  assert.throws(() => parse(givens(CLASSIC).join("\n").replace("0,0,5", ",0,5")), { code: "bad-triple", line: 1 });
  const askew = SMALL["frame of spaces"](fields(CLASSIC)).replace("| 6     |", "| 6    |");
  assert.throws(() => parse(askew), { code: "out-of-line", line: 3 });
});

test("a note says what was left out, and of which puzzle", () => {
  const pencilled = WIDE["spaced block"](fields(CLASSIC).map((row) => row.map((cell) => cell || "124")));
  for (const [text, ...notes] of [
    [`${INKALA}\n\n${pencilled}`, ["pencil-marks", 3, 1]],
    [`:0000:x:${CLASSIC.replace("53.", "53+4")}:::`, ["placed-digits", 1, 0]],
    [`[Puzzle]\n${block(CLASSIC)}\n[State]\n${block(CLASSIC)}`, ["progress", 11, 0]],
    [saved(5, "0|0|0|"), ["progress", 1, 0]],
    [CLASSIC],
  ]) {
    const found = parseAll(text).notes ?? [];
    assert.deepEqual(
      found.map(({ code, line, puzzle }) => [code, line, puzzle]),
      notes,
      text,
    );
  }
});

test("a name is a real title", () => {
  for (const [text, name] of [
    [`#include <stdio.h>\n${SMALL.c(fields(CLASSIC))}`, undefined],
    [`#include <stdio.h>\n${block(CLASSIC)}`, undefined],
    [`#!/usr/bin/env python\n${python}`, undefined],
    [`import sys\n\n# From Wikipedia\n${python}`, "From Wikipedia"],
    [`[code]\n${block(CLASSIC)}\n[/code]`, undefined],
    [`I have been stuck on this one for two days now.\n${block(CLASSIC)}`, undefined],
    [`name,puzzle\n"Monday,\nhard",${CLASSIC}`, "Monday, hard"],
    [`"Week 12\nMonday",,,,,,,,\n${WIDE.csv(fields(CLASSIC))}`, "Week 12 Monday"],
    [`<opensudoku><name>${"a".repeat(19_000)}</name><game data="${CLASSIC}"/></opensudoku>`, "a".repeat(200)],
  ]) {
    assert.deepEqual(
      parse(text).map((puzzle) => puzzle.name),
      [name],
      text,
    );
  }
});
