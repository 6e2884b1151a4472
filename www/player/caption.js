// One step in words: what happened, and why.
import { homesOf } from "../engine/search.js";
/** @import { Need, Puzzle, Step, Unit } from "../engine/types.js" */
/** @import { Translate } from "../messages/catalogue.js" */
/** @import { Caption, Moment } from "./moment.js" */

/** @type {(cell: number, size: number) => { row: number, column: number }} Counted from 1, for people. */
export const placeOf = (cell, size) => ({ row: Math.floor(cell / size) + 1, column: (cell % size) + 1 });

/** @type {(cell: number, size: number, t: Translate) => string} */
export const nameCell = (cell, size, t) => t("cell", placeOf(cell, size));

/** @type {(need: Need, puzzle: Puzzle, t: Translate) => string} */
export const nameNeed = (need, { size, symbols }, t) =>
  "cell" in need
    ? t("need.cell", placeOf(need.cell, size))
    : t(`need.${need.unit}`, { index: need.index + 1, digit: symbols[need.digit - 1] });

/**
 * @param {Step} step
 * @param {Pick<Moment, "puzzle" | "counts" | "all">} moment
 * @param {Translate} t
 * @returns {Caption}
 */
export function describeStep(step, { puzzle, counts, all }, t) {
  const name = (/** @type {number} */ cell) => nameCell(cell, puzzle.size, t);
  /** @type {(about: { cell: number, digit: number, unit?: Unit }) => Record<string, string | number>} */
  const facts = ({ cell, digit, unit }) => ({
    cell: name(cell),
    digit: puzzle.symbols[digit - 1],
    index: unit ? homesOf(puzzle.size)[unit][cell] + 1 : 0,
  });
  /** @type {(tone: Caption["tone"], topic: string, values?: Record<string, string | number>, key?: string) => Caption} */
  const say = (tone, topic, values = {}, key = topic) => ({
    tone,
    lead: t(`${topic}.lead`, values),
    detail: t(key, values),
  });
  const sort = (/** @type {Need} */ need) => ("cell" in need ? "cell" : "unit");

  switch (step.kind) {
    case "place": {
      const values = {
        ...facts(step),
        count: step.options ?? 0,
        need: step.need ? nameNeed(step.need, puzzle, t) : "",
      };
      const key = step.need && `cover.${sort(step.need)}`;
      if (step.guess) return say("guess", "guess", values, key);
      if (step.guess === false) return say("placed", "deduce", values, key ?? `deduce.${step.unit}`);
      return say("placed", "place", values);
    }
    case "reject":
      return say("fail", "reject", facts(step), `reject.${step.unit}`);
    case "backtrack":
      if (step.deadEnd === null) return say("doomed", "undo", facts(step));
      return say("doomed", "backtrack", { ...facts(step), deadEnd: name(step.deadEnd) });
    case "solved":
      if (!all) return say("solved", "solved");
      return say("solved", "solution", { count: counts.solved }, counts.solved > 1 ? "solution" : "solved");
    case "exhausted":
      return counts.solved ? say("solved", "complete", { count: counts.solved }) : say("fail", "exhausted");
    case "strike":
      return say("ink", "strike", facts(step));
    case "stall":
      return say("guess", "stall");
    case "stuck":
      return say("fail", "stuck", { need: nameNeed(step.need, puzzle, t) }, `stuck.${sort(step.need)}`);
    case "inspect": {
      const repeats = step.repeats.map((repeat) => t(`repeat.${repeat.unit}`, facts(repeat)));
      if (repeats.length) return { ...say("fail", "repeat"), detail: repeats.join(" ") };
      return say("placed", "inspect", { cell: name(step.cell), mirror: name(step.mirror) });
    }
    default:
      return say(step.kind === "valid" ? "solved" : "fail", step.kind);
  }
}
