import assert from "node:assert/strict";
import { test } from "node:test";
import { parse, parseAll } from "../../dist/engine.mjs";
import { SMALL, TIGHT, WIDE, chunks } from "../support/layouts.js";
import { CLASSIC } from "../support/puzzles.js";
import { seeded } from "../support/random.js";

const counting = (from, size, radix) =>
  Array.from({ length: size }, (_, n) => (from + n).toString(radix).toUpperCase());

/** Random givens, which may clash. The least and the greatest digit are there, to show the alphabet. */
function randomPuzzle(below, size, symbols) {
  const filled = 25 + below(50);
  const cells = Array.from({ length: size * size }, () => (below(100) < filled ? 1 + below(size) : 0));
  cells[below(size)] = 0;
  cells[size + below(size)] = 1;
  cells[2 * size + below(size)] = size;
  return { size, cells, symbols };
}

const rowsOf = ({ size, cells, symbols }) =>
  chunks(
    cells.map((digit) => symbols[digit - 1] ?? ""),
    size,
  );
const unnamed = ({ size, cells, symbols }) => ({ size, cells, symbols });

const SMALL_ALPHABETS = [4, 6, 9].map((size) => counting(1, size, 10));
const LETTERED = [16, 25].flatMap((size) => [1, 0, 10].map((from) => counting(from, size, 36)));
const LOWER_CASE = counting(10, 16, 36).map((symbol) => symbol.toLowerCase());
const CASES = [
  [SMALL, SMALL_ALPHABETS],
  [TIGHT, [...SMALL_ALPHABETS, ...LETTERED, LOWER_CASE]],
  [WIDE, [...SMALL_ALPHABETS, ...LETTERED, counting(1, 16, 10), counting(1, 25, 10)]],
].flatMap(([layouts, alphabets]) => Object.entries(layouts).map(([name, write]) => ({ name, write, alphabets })));

const DISGUISES = [
  (text) => text,
  (text) => `${text}\n`,
  (text) => `\ufeff${text.replaceAll("\n", "\r\n")}\r\n`,
  (text) => text.replaceAll(" ", "\u00a0").replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit))),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  (text) => Buffer.from(text, "utf16le").swap16(),
];

for (const { name, write, alphabets } of CASES) {
  test(`reads back: ${name}`, () => {
    const below = seeded(name.length);
    for (let round = 0; round < 10; round++) {
      for (const symbols of alphabets) {
        const puzzles = Array.from({ length: 1 + below(3) }, () => randomPuzzle(below, symbols.length, symbols));
        const text = puzzles.map((puzzle) => write(rowsOf(puzzle))).join("\n\n");
        const found = parseAll(DISGUISES[below(DISGUISES.length)](text));
        assert.deepEqual(found.errors, [], `${found.errors[0]}\n${text}`);
        assert.deepEqual(found.puzzles.map(unnamed), puzzles, text);
      }
    }
  });
}

test("reads back: a list of coordinates", () => {
  const below = seeded(3);
  for (const symbols of [...SMALL_ALPHABETS, ...LETTERED, ["10", "20", "30", "40"], ["🍎", "🍐", "ox", "0"]]) {
    const size = symbols.length;
    const puzzle = randomPuzzle(below, size, symbols);
    const given = (digit, n) => (digit ? [`${Math.floor(n / size)},${n % size} ${symbols[digit - 1]}`] : []);
    assert.deepEqual(parse([size, symbols.join(" "), ...puzzle.cells.flatMap(given)].join("\n")), [puzzle]);
  }
});

test("a grid that has lost a cell or a row is never read as another puzzle", () => {
  const below = seeded(17);
  // These writers need whole rows, or show a blank as white space that an editor might trim.
  const exact = CASES.filter(({ name }) => !/frame|spaces|sudoku|labelled/.test(name));
  for (const { name, write, alphabets } of exact) {
    for (let round = 0; round < 40; round++) {
      const symbols = alphabets[below(alphabets.length)];
      const puzzle = randomPuzzle(below, symbols.length, symbols);
      const rows = rowsOf(puzzle);
      (round % 2 ? rows : rows[below(rows.length)]).splice(below(symbols.length), 1);
      const { puzzles, errors } = parseAll(write(rows));
      // An empty row is as empty with a cell less.
      if (errors.length === 0) assert.deepEqual(puzzles.map(unnamed), [puzzle], `${name}\n${write(rows)}`);
    }
  }
});

test("mangled text gets a result or a clear error, and the engine works afterwards", () => {
  const below = seeded(11);
  const debris = [
    ..."\n\n\t ,;|!-+.0159AGxé🍎…\"'[]{}()<>#/\\:=&*\0\ud800",
    "<game ",
    "/*",
    "\\u",
    "&#",
    "\n\n",
    ",,,,",
  ];
  for (let round = 0; round < 6000; round++) {
    const { write, alphabets } = CASES[below(CASES.length)];
    const symbols = alphabets[below(below(4) ? 3 : alphabets.length)];
    let text = write(rowsOf(randomPuzzle(below, symbols.length, symbols))).repeat(1 + below(2));
    for (let cuts = 1 + below(6); cuts > 0; cuts--) {
      const at = below(text.length + 1);
      const insert = [debris[below(debris.length)], "", text.substr(below(text.length), below(60))][below(3)];
      text = text.slice(0, at) + insert + text.slice(at + [0, 1, below(40)][below(3)]);
    }
    const { puzzles, errors } = parseAll(text);
    assert.ok(puzzles.length + errors.length > 0, text);
    for (const { size, cells, symbols } of puzzles) {
      assert.ok(cells.length === size * size && symbols.length === size && Math.max(...cells) <= size, text);
    }
    for (const { code, message, line } of errors) {
      assert.match(`${code}: ${message}`, /^[a-z-]+: [A-Z].+\.$/s, text);
      assert.ok(line > 0 || code === "no-puzzle" || code === "bad-symbols", text);
    }
  }
  assert.equal(parse(CLASSIC).length, 1);
});
