// A puzzle as fields of the state.
import { readPlain } from "../../engine/search.js";
import { writePlain } from "../../engine/write.js";

/**
 * The changes that show a puzzle. Its symbols are named only where its text does not imply them.
 * @param {import("../../engine/types.js").Puzzle} puzzle
 */
export function puzzleChanges(puzzle) {
  const line = writePlain(puzzle);
  const usual = String(readPlain(line).symbols) === String(puzzle.symbols);
  return { puzzle: line, symbols: usual ? null : puzzle.symbols.join(" "), name: puzzle.name || null };
}

/**
 * A puzzle as the field `edit` holds it: its cells, then any symbols.
 * @param {import("../../engine/types.js").Puzzle} puzzle
 */
export function writeDraft(puzzle) {
  const { puzzle: line, symbols } = puzzleChanges(puzzle);
  return symbols ? `${line} ${symbols}` : line;
}

/**
 * @param {unknown} text
 * @returns {import("../../engine/types.js").Puzzle | null} Null if it is damaged.
 */
export function readDraft(text) {
  try {
    const [line, ...symbols] = /** @type {string} */ (text).trim().split(/\s+/);
    return readPlain(line, symbols);
  } catch {
    return null;
  }
}
