// Chooses a quiz. A link holds only the seed, so what a seed gives is released: tests/engine/predict.test.js pins it.
import { askBack } from "./ask-back.js";
import { askCell, askFit } from "./ask-ahead.js";
import { goTo } from "./probe.js";
/** @import { Draw, Kind, Question, Slices } from "./probe.js" */

/** @type {Record<Kind, (draw: Draw) => Slices<Question | null>>} */
const ASKERS = { back: askBack, fit: askFit, cell: askCell };
const LENGTH = 10;
/** @type {Kind[]} Half are about going back. Where a run is short of one kind, later rounds make up the number. */
const ROUND = ["back", "back", "back", "back", "back", "fit", "cell", "fit", "cell", "fit"];
const ROUNDS = 2;
const ATTEMPTS = 12;

/**
 * How far into a run questions are drawn from. It is a count of steps and not a time, so every device agrees.
 * @param {import("../../engine/types.js").Method} method
 */
const reachOf = (method) => (method === "backtracking" ? 1e8 : 1e5);

/**
 * Mulberry32.
 * @param {number} seed
 * @returns {(bound: number) => number} Gives a whole number from 0 up to, but not including, the bound.
 */
const seeded = (seed) => (bound) => {
  seed = (seed + 0x6d2b79f5) | 0;
  let bits = Math.imul(seed ^ (seed >>> 15), seed | 1);
  bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
  return Math.floor((((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32) * bound);
};

/**
 * Up to ten questions, in the order of the run. It leaves the search anywhere.
 * @param {import("../../engine/types.js").Search} search
 * @param {import("../../player/moment.js").Subject} subject
 * @param {number} seed
 * @returns {Slices<Question[]>}
 */
export function* chooseQuestions(search, subject, seed) {
  yield* goTo(search, "steps", reachOf(subject.method));
  const [totals, below] = [{ ...search.counts(), steps: search.position() }, seeded(seed)];
  /** @type {Question[]} */
  const questions = [];
  // No step is asked about twice, or one question's answer would give away another's.
  const isFresh = (/** @type {Question} */ { first, last }) =>
    questions.every((other) => last < other.first || other.last < first);

  for (let slot = 0; slot < ROUNDS * ROUND.length && questions.length < LENGTH && totals.place; slot++) {
    const draw = { search, subject, totals, below, fits: below(3) === 0 };
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      yield;
      const question = yield* ASKERS[ROUND[slot % ROUND.length]](draw);
      if (!question || !isFresh(question)) continue;
      questions.push(question);
      break;
    }
  }
  return questions.sort((a, b) => a.first - b.first);
}
