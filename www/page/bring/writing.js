// A puzzle as text for the clipboard, in its own symbols.
import { parseAll } from "../../engine/parse.js";
import { readPlain } from "../../engine/search.js";
/** @import { Puzzle } from "../../engine/types.js" */

/** @param {Puzzle} puzzle */
function wordsOf({ cells, symbols }) {
  const blank = [..."._-*?0"].find((mark) => !symbols.includes(mark)) ?? ".";
  return cells.map((digit) => symbols[digit - 1] ?? blank);
}

/** @param {Puzzle} puzzle */
const widthOf = ({ symbols }) => Math.max(...symbols.map((symbol) => [...symbol].length));

/** @param {Puzzle} puzzle */
export const asLine = (puzzle) => wordsOf(puzzle).join(widthOf(puzzle) > 1 ? " " : "");

/** @param {Puzzle} puzzle */
export function asGrid(puzzle) {
  const width = widthOf(puzzle);
  return wordsOf(puzzle)
    .map((word, cell) => word.padStart(width) + ((cell + 1) % puzzle.size ? " " : "\n"))
    .join("");
}

/** @param {Puzzle} puzzle Whether the reader works its symbols out by itself. */
function hasKnownAlphabet(puzzle) {
  const cells = puzzle.cells.map((_, cell) => (cell % puzzle.size) + 1);
  return String(parseAll(asGrid({ ...puzzle, cells })).puzzles[0]?.symbols) === String(puzzle.symbols);
}

/**
 * Reads back a copy of a puzzle whose symbols the reader could not guess, such as letters of a word.
 * @param {string} text
 * @param {Puzzle} like The puzzle whose symbols to try.
 * @returns {Puzzle | null} Null unless the text is just what a copy would be.
 */
export function readOwnSymbols(text, like) {
  const bare = (/** @type {string} */ written) => written.replace(/\s/g, "");
  if (text.length > 2 * asGrid(like).length || /^[\d.\s]*$/.test(text) || hasKnownAlphabet(like)) return null;
  try {
    const puzzle = readPlain(text, like.symbols);
    return bare(asLine(puzzle)) === bare(text) ? puzzle : null;
  } catch {
    return null;
  }
}
