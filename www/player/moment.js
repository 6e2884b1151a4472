// One position of a run, as plain data. The live player and every export draw from this.
import { findClashes } from "../engine/search.js";
import { describeStep } from "./caption.js";
import { METHODS } from "./methods.js";
/** @import { Bar, Counts, Marks, Method, Puzzle, Search, Step } from "../engine/types.js" */
/** @import { Translate } from "../messages/catalogue.js" */

/**
 * @typedef {object} Caption
 * @property {string} lead What happened.
 * @property {string} detail Why.
 * @property {import("./palette.js").Colour} tone
 */

/**
 * One call of the search, for the stack panel.
 * @typedef {object} Call
 * @property {number} cell -1 while it has chosen none, which only the page's line-by-line pace shows.
 * @property {number} digit The digit in hand, or 0 before the first.
 * @property {"placed" | "guess" | "fail" | "doomed" | "solved" | "ink"} tone
 */

/**
 * @typedef {object} Moment
 * @property {Puzzle} puzzle
 * @property {Method} method
 * @property {boolean} all
 * @property {number} position
 * @property {Step | null} step
 * @property {ArrayLike<number>} board
 * @property {Counts} counts
 * @property {Bar[]} stack The standing placements, oldest first.
 * @property {Marks} marks
 * @property {number} doomedFrom The level from which standing digits are shown as doomed.
 * @property {number[]} clashing Cells to mark as clashing.
 * @property {number[]} ringed Cells to draw the eye to.
 * @property {boolean} fast Whether steps pass too fast for effects, which would flash.
 * @property {Caption} caption
 * @property {{ text: string, line: number }} code The lit line counts from 0, and is -1 for none.
 * @property {Call[]} calls Oldest first.
 */

/** @typedef {{ puzzle: Puzzle, method: Method, all: boolean }} Subject What is being run. */

/** How long a look at the future may take, in milliseconds. */
export const GLANCE_MS = 8;
/** Above this many steps a second, the marks that explain a step would flash over three times a second. */
export const FASTEST_EXPLAINED = 6;

/** @type {(subject: Subject, t: Translate) => string} When all solutions are wanted, it must not stop at the first. */
const pseudocode = ({ puzzle, method, all }, t) =>
  t(`code.${method}`, { size: puzzle.size })
    .split("\n")
    .map((line, index) => (all && index === METHODS[method].lines.solved ? `  ${t("code.all")}` : line))
    .join("\n");

/**
 * A puzzle on its own, with no run.
 * @param {Subject} subject
 * @param {Translate} t
 * @returns {Moment}
 */
export const stillMoment = ({ puzzle, method, all }, t) => ({
  puzzle,
  method,
  all,
  position: 0,
  step: null,
  board: puzzle.cells,
  counts: { place: 0, reject: 0, backtrack: 0, solved: 0 },
  stack: [],
  marks: { pencil: [], struck: [], stamps: [] },
  doomedFrom: Infinity,
  clashing: [],
  ringed: [],
  fast: false,
  caption: { lead: t("start.lead"), detail: t(`start.${method}`), tone: "ink" },
  code: { text: pseudocode({ puzzle, method, all }, t), line: -1 },
  calls: [],
});

/**
 * @param {Search} search
 * @param {Subject} subject
 * @param {Translate} t
 * @param {{ fast?: boolean, hindsight?: boolean }} [options]
 * @returns {Moment}
 */
export function captureMoment(search, subject, t, { fast = false, hindsight = false } = {}) {
  const moment = {
    ...stillMoment(subject, t),
    position: search.position(),
    step: search.step(),
    board: search.board(),
    counts: search.counts(),
    stack: search.stack(),
    marks: search.marks(),
    doomedFrom: hindsight ? search.outlook(GLANCE_MS).doomedFrom : Infinity,
    fast,
  };
  const { step, method } = moment;
  moment.calls = callsOf(moment);
  if (fast) moment.caption = { lead: t("fast.lead"), detail: t("fast"), tone: "ink" };
  if (fast || !step) return moment;

  if (step.kind === "invalid") moment.clashing = findClashes(moment.board).flat();
  if (step.kind === "solved" && moment.counts.solved > 1) moment.ringed = changesSinceLastSolution(search);
  moment.caption = describeStep(step, moment, t);
  const repeats = step.kind === "inspect" && step.repeats.length > 0;
  const kind = step.kind === "place" && step.guess ? "guess" : repeats ? "repeat" : step.kind;
  moment.code.line = METHODS[method].lines[kind];
  return moment;
}

/**
 * @param {Moment} moment
 * @returns {Call[]}
 */
function callsOf({ stack, step, fast }) {
  /** @type {Call[]} */
  const calls = stack.map(({ cell, digit, guess }) => ({ cell, digit, tone: guess ? "guess" : "placed" }));
  if (!fast && (step?.kind === "reject" || step?.kind === "backtrack")) {
    calls.push({ cell: step.cell, digit: step.digit, tone: step.kind === "reject" ? "fail" : "doomed" });
  }
  return calls;
}

/** @param {Search} search It stands on a solution, and ends up there again. */
function changesSinceLastSolution(search) {
  const [board, { solved }] = [search.board(), search.counts()];
  search.seek("solved", solved - 1, Infinity);
  const before = search.board();
  search.seek("solved", solved, Infinity);
  return [...board.keys()].filter((cell) => board[cell] !== before[cell]);
}
