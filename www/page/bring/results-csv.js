// A collection's results as CSV, whose columns docs/puzzles.md lists.
import { csvHead, csvRow } from "../shell/handover.js";
import { inSlices } from "../shell/work.js";
import { describeFault } from "./reading.js";
import { MOST_STEPS } from "./survey.js";
import { asLine } from "./writing.js";

const COLUMNS = "number name size clues verdict cross_hatching_alone method steps cut_short corner puzzle problem";

/** @param {boolean} answer */
const yesNo = (answer) => (answer ? "yes" : "no");

/**
 * What has not been worked out yet is left empty.
 * @param {import("./survey.js").Survey} survey
 * @param {import("./reading.js").Fault[]} faults
 */
export async function resultsCsv({ puzzles, results, method }, faults) {
  /** @param {number} index */
  const fieldsOf = (index) => {
    const [puzzle, result] = [puzzles[index], results[index]];
    if (!puzzle)
      return ["", "", "", "", "damaged", ...Array(6).fill(""), describeFault(faults[index - puzzles.length])];
    const steps = result?.method === method ? result.steps : null;
    return [
      ...[index + 1, puzzle.name ?? "", puzzle.size, puzzle.cells.filter(Boolean).length],
      ...(result ? [result.verdict, yesNo(result.hatched)] : ["", ""]),
      method,
      ...(steps ? [Math.min(steps, MOST_STEPS), yesNo(steps > MOST_STEPS)] : ["", ""]),
      ...[result?.corner ?? "", asLine(puzzle), ""],
    ];
  };

  const parts = [csvHead(COLUMNS.split(" "))];
  const count = puzzles.length + faults.length;
  let index = 0;
  await inSlices((ms) => {
    const deadline = performance.now() + ms;
    let text = "";
    do text += csvRow(fieldsOf(index++));
    while (index < count && performance.now() < deadline);
    parts.push(new Blob([text]));
    return index === count;
  });
  return new Blob(parts, { type: "text/csv" });
}
