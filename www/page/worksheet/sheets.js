// The two pages of a worksheet: the task, and its answer key.
import { UNITS, openSearch } from "../../engine/search.js";
import { Picture } from "../../player/board/picture.js";
import { drawBoard } from "../../player/board/scene.js";
import { placeOf } from "../../player/caption.js";
import { h } from "../../player/dom.js";
import { stillMoment } from "../../player/moment.js";
import { t } from "../text.js";
/** @import { Puzzle, Step, Unit } from "../../engine/types.js" */
/** @import { Moment, Subject } from "../../player/moment.js" */

/** As many steps as fit on A4 and on Letter under the grid, which is larger above 9×9. */
const mostSteps = (/** @type {number} */ size) => (size > 9 ? 36 : 56);
const COLUMNS = ["step", "row", "column", "digit", "result"];

/**
 * @param {Step} step
 * @param {Puzzle} puzzle
 * @returns {string[]} Its row of the trace table, after the number.
 */
function traceOf(step, { size, symbols }) {
  const result = t(`sheet.${step.kind}`, { unit: step.kind === "reject" ? t(`unit.${step.unit}`) : "" });
  if (!("digit" in step)) return ["–", "–", "–", result];
  const { row, column } = placeOf(step.cell, size);
  return [`${row}`, `${column}`, symbols[step.digit - 1], result];
}

/**
 * The trace table, in two halves side by side.
 * @param {string[][]} trace
 * @param {number} filled How many rows are filled in.
 */
function traceTables(trace, filled) {
  const rows = trace.map((texts, index) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, `${index + 1}`),
      ...texts.map((text) => h("td", {}, index < filled ? text : "")),
    ),
  );
  const head = () => h("tr", {}, ...COLUMNS.map((name) => h("th", { scope: "col" }, t(`sheet.${name}`))));
  const half = Math.ceil(rows.length / 2);
  const halves = [rows.slice(0, half), rows.slice(half)].filter((part) => part.length);
  const tables = halves.map((part) => h("table", {}, h("thead", {}, head()), h("tbody", {}, ...part)));
  return h("div", { class: "trace" }, ...tables);
}

/**
 * The grid, with its rows and columns numbered.
 * @param {Moment} moment
 */
function numberedGrid(moment) {
  const { size, symbols } = moment.puzzle;
  const picture = new Picture();
  picture.show(drawBoard(moment));
  const numbers = () => h("div", {}, ...symbols.map((_, index) => h("span", {}, `${index + 1}`)));
  const cells = Array.from(moment.board, (digit) => symbols[digit - 1] ?? t("sheet.blank")).join(" ");
  const attributes = { class: "figure", "data-large": size > 9, role: "img", "aria-label": t("sheet.grid", { cells }) };
  return h("div", attributes, h("span"), numbers(), numbers(), picture.element);
}

/**
 * @param {Subject & { order?: Unit[] }} subject Its method is one that tries digits, and its givens do not clash.
 * @param {string} name What to call the puzzle.
 */
export function writeSheets(subject, name) {
  const { puzzle, method, all, order = UNITS } = subject;
  const search = openSearch(puzzle, subject);
  /** @type {string[][]} */
  const trace = [];
  for (let step; trace.length < mostSteps(puzzle.size) && (step = search.forward());) {
    trace.push(traceOf(step, puzzle));
  }
  const start = stillMoment(subject, t);
  const end = { ...start, board: search.board(), stack: search.stack() };
  const counts = search.counts();
  const extent = t(search.forward() ? "sheet.part" : "sheet.whole", { count: trace.length });
  search.free();

  const [first, second, third] = order.map((unit) => t(`unit.${unit}`));
  const values = { first, second, third, least: puzzle.symbols[0], greatest: puzzle.symbols[puzzle.size - 1] };
  const rules = [method, "try", "back", all ? "all" : "one"].map((key) => h("li", {}, t(`sheet.rule.${key}`, values)));
  const title = { method: t(`method.${method}`), name };

  /** @type {(heading: string, moment: Moment, filled: number, ...text: HTMLElement[]) => HTMLElement} */
  const sheet = (heading, moment, filled, ...text) =>
    h(
      "article",
      { class: "sheet" },
      h("h3", {}, t(heading, title)),
      h("div", { class: "task" }, numberedGrid(moment), h("div", {}, ...text)),
      traceTables(trace, filled),
    );
  return [
    sheet(
      "sheet.task",
      start,
      1,
      h("p", { class: "pupil" }, t("sheet.name")),
      h("p", {}, h("b", {}, extent), " ", t("sheet.how")),
      h("ol", {}, ...rules),
    ),
    sheet(
      "sheet.key",
      end,
      Infinity,
      h("p", {}, h("b", {}, extent)),
      h("p", {}, t("sheet.after", { count: trace.length })),
      h("p", {}, t("sheet.counts", counts)),
    ),
  ];
}
