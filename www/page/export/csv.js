// A range of steps as a table.
import { describeStep, placeOf } from "../../player/caption.js";
import { csvHead, csvRow } from "../shell/handover.js";
import { seek } from "./clip.js";

/** About 10 MB, which any spreadsheet opens. A longer range is cut off here. */
export const MOST_ROWS = 100_000;
const ROWS_AT_ONCE = 100;
const COLUMNS =
  "step kind row column digit unit guess clash_row clash_column dead_end_row dead_end_column caption note".split(" ");

/**
 * @param {import("./clip.js").Clip} clip
 * @returns {import("./clip.js").Work<{ file: Blob, cutAt: number | null }>}
 */
export function* csvFile({ search, puzzle, settings, t, length = Infinity }) {
  const { size, symbols } = puzzle;
  const place = (/** @type {unknown} */ cell) =>
    typeof cell === "number" ? Object.values(placeOf(cell, size)) : ["", ""];
  const last = Math.min(settings.to, length, settings.from + MOST_ROWS);
  const parts = [csvHead(COLUMNS)];
  let rows = "";

  yield* seek(search, settings.from, 0);
  for (let number = settings.from + 1, step; number <= last && (step = search.forward()); number++) {
    const { lead, detail } = describeStep(step, { puzzle, counts: search.counts(), all: settings.all }, t);
    const { kind, cell, digit, unit = "", guess = "", clash, deadEnd } = /** @type {Record<string, any>} */ (step);
    const words = [`${lead} ${detail}`, settings.notes.get(number) ?? ""];
    const facts = [...place(cell), symbols[digit - 1] ?? "", unit, String(guess), ...place(clash), ...place(deadEnd)];
    rows += csvRow([number, kind, ...facts, ...words]);
    if (number % ROWS_AT_ONCE) continue;
    // Encoded bit by bit, because all of it at once would block the page.
    parts.push(new Blob([rows]));
    rows = "";
    yield (number - settings.from) / (last - settings.from);
  }
  const cutAt = last < settings.to && search.forward() ? last : null;
  return { file: new Blob([...parts, rows], { type: "text/csv" }), cutAt };
}
