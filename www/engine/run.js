import { demand, failure } from "./arguments.js";
import { openRecording } from "./review.js";
import { openSearch } from "./search.js";
import { packWrites } from "./writes.js";
/** @import { Counts, PuzzleLike, RunOptions, Search, Step } from "./types.js" */

/** @param {number} ms */
function milliseconds(ms) {
  demand(typeof ms === "number" && ms >= 0, `The time must be a number of milliseconds, not ${String(ms)}.`);
  return ms;
}

/** The steps of one method or one recording on one puzzle, with a position that can move anywhere among them. */
export class Run {
  /** @type {Search | null} */
  #open;

  /**
   * @param {PuzzleLike} puzzle
   * @param {RunOptions & { writes?: import("./writes.js").Write[] }} [options]
   */
  constructor(puzzle, options) {
    const writes = options?.writes;
    this.#open = writes === undefined ? openSearch(puzzle, options) : openRecording(puzzle, packWrites(puzzle, writes));
  }

  get #search() {
    if (!this.#open) throw failure("freed", "This run has been freed.");
    return this.#open;
  }

  /** @returns {Step | null} The step taken; null once the run is over. */
  next() {
    return this.#search.forward();
  }

  /** @returns {Step | null} The step undone; null at the start. */
  back() {
    return this.#search.back();
  }

  /**
   * Goes to the state after `n` steps, or to the end if that comes first.
   * @param {number} n
   * @param {number} [ms] Stop on the way after about this long.
   * @returns {boolean} True once there.
   */
  seek(n, ms = Infinity) {
    const whole = n >= 0 && (Number.isInteger(n) || n === Infinity);
    demand(whole, `The position must be a whole number from 0 up, not ${String(n)}.`);
    return this.#search.seek("steps", n, milliseconds(ms));
  }

  /**
   * Looks ahead for about `ms` without moving.
   * @param {number} [ms]
   * @returns {boolean} True once the end is known.
   */
  scan(ms = 10) {
    return this.#search.scan(milliseconds(ms));
  }

  /** @returns {number} Steps taken. */
  get position() {
    return this.#search.position();
  }

  /** @returns {number} Steps looked at so far. */
  get scanned() {
    return this.#search.scanned();
  }

  /** @returns {number | null} Steps in the whole run; null until known. */
  get length() {
    return this.#search.length() ?? null;
  }

  /** @returns {Step | null} The latest step; null at the start. */
  get step() {
    return this.#search.step();
  }

  /** @returns {number[]} A copy of the cells. */
  get board() {
    return [...this.#search.board()];
  }

  /** @returns {Counts} The steps up to the position, by kind. */
  get counts() {
    return this.#search.counts();
  }

  /** Gives the run's memory back. A second call does nothing. */
  free() {
    this.#open?.free();
    this.#open = null;
  }
}
