// What is exported: a range of a run, with its words, and the moments that stand for it.
import { METHODS } from "../../player/methods.js";
import { captureMoment } from "../../player/moment.js";
/** @import { Puzzle, Search } from "../../engine/types.js" */
/** @import { Moment } from "../../player/moment.js" */
/** @import { Player } from "../../player/player.js" */

/**
 * A player's run as it was when an export began.
 * @typedef {Pick<Player, "settings" | "t" | "hindsight"> & { puzzle: Puzzle, search: Search, dark: boolean, length?: number }} Clip
 */

/**
 * Work that yields often, each time the share that is done, so that it can be run in slices.
 * @template T
 * @typedef {Generator<number, T, void>} Work
 */

/** A longer range is sampled. */
export const MOST_FRAMES = 400;
const SEEK_MS = 4;

/**
 * Where a range is cut off if it has no end of its own, for some runs would outlast the viewer.
 * @param {Clip["settings"]} settings
 */
export const lastStepOf = ({ from, to, method }) => (to < Infinity ? to : from + METHODS[method].horizon);

/**
 * @param {Search} search
 * @param {number} count
 * @param {number} progress What to report on the way.
 * @param {import("../../engine/types.js").Measure} [measure]
 * @returns {Work<void>}
 */
export function* seek(search, count, progress, measure = "steps") {
  do yield progress;
  while (!search.seek(measure, count, SEEK_MS));
}

/**
 * The moment at which the clip's search stands, with the author's note for it, as the live player shows it.
 * @param {Clip} clip
 * @param {boolean} [fast]
 * @returns {Moment}
 */
export function momentOf({ search, puzzle, settings, t, hindsight }, fast = false) {
  const moment = captureMoment(search, { puzzle, method: settings.method, all: settings.all }, t, { fast, hindsight });
  const note = settings.notes.get(moment.position);
  if (note) moment.caption = { ...moment.caption, lead: moment.position ? moment.caption.lead : "", detail: note };
  // The live player advises slowing down here, which nobody can do to a picture.
  else if (fast) moment.caption.detail = "";
  return moment;
}

/**
 * The positions to show: every step of a short range, and evenly spaced ones of a long one.
 * Both ends and the steps that have notes are always among them.
 * @param {Clip} clip
 * @returns {Work<{ positions: number[], sampled: boolean }>}
 */
export function* choosePositions({ search, settings }) {
  const measure = settings.skipRejects ? "moves" : "steps";
  const mark = () => [search.position(), search.position() - (settings.skipRejects ? search.counts().reject : 0)];
  yield* seek(search, settings.from, 0);
  const [first, firstCount] = mark();
  yield* seek(search, lastStepOf(settings), 0);
  const [last, lastCount] = mark();

  const noted = [...settings.notes.keys()].filter((step) => step > first && step < last);
  const positions = new Set([first, last, ...noted]);
  const span = lastCount - firstCount;
  const sampled = span >= MOST_FRAMES;
  const gaps = sampled ? Math.max(1, MOST_FRAMES - 1 - noted.length) : span;
  for (let index = 1; index <= (sampled ? gaps - 1 : gaps); index++) {
    const count = firstCount + Math.round((span * index) / gaps);
    if (settings.skipRejects) yield* seek(search, count, 0, measure);
    positions.add(settings.skipRejects ? search.position() : count);
  }
  return { positions: [...positions].sort((one, other) => one - other), sampled };
}
