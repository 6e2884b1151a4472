// One method in a race: its run, its board, and the time that it has taken.
import { openSearch } from "../../engine/search.js";
import { Board } from "../../player/board/board.js";
import { h, setText } from "../../player/dom.js";
import { relabel } from "../../player/labels.js";
import { captureMoment } from "../../player/moment.js";
import { attachStyledShadow } from "../../player/styles.js";
import { t } from "../text.js";
/** @import { Method, Puzzle } from "../../engine/types.js" */

/** A clock in a browser is too coarse for less than this, in milliseconds, so a shorter run is repeated. */
const MEASURABLE_MS = 20;

export class Lane {
  #board = new Board(() => this.show());
  #status = h("p");
  #timing = { ms: 0, runs: 1 };
  #fast = false;
  #subject;
  #search;
  /** Whether the race was ended before this method had finished. */
  cut = false;

  /**
   * @param {Puzzle} puzzle
   * @param {Method} method
   */
  constructor(puzzle, method) {
    this.name = t(`method.${method}`);
    this.#subject = { puzzle, method, all: false };
    this.#search = openSearch(puzzle, { method });
    const host = h("div");
    const frame = h("div", { class: "frame" }, this.#board.element);
    attachStyledShadow(host).append(frame);
    relabel(frame, t);
    this.element = h(
      "div",
      { class: "lane", role: "group", "aria-label": this.name },
      h("h3", {}, this.name),
      host,
      this.#status,
    );
  }

  get finished() {
    return this.#search.position() === this.#search.length();
  }

  get result() {
    const { place, backtrack } = this.#search.counts();
    return { name: this.name, cut: this.cut, place, backtrack, ms: this.#timing.ms / this.#timing.runs };
  }

  /**
   * Works towards a number of placements, or to the end if that is the last.
   * @param {number} placements
   * @param {number} ms
   * @returns {boolean} True once there.
   */
  advance(placements, ms) {
    const search = this.#search;
    const short = () => !search.length() && search.scannedCounts().place <= placements;
    // Only the first pass over each step is timed; going to the right place afterwards is for show.
    const start = performance.now();
    if (short()) {
      while (!search.scan(ms / 8) && short() && performance.now() - start < ms);
      this.#timing.ms += performance.now() - start;
    }
    if (short()) return false;
    const last = placements > 0 && search.scannedCounts().place <= placements;
    return last ? search.seek("steps", Infinity, ms) : search.seek("place", placements, ms);
  }

  /**
   * Repeats a run that was too quick to time.
   * @param {number} ms
   * @returns {boolean} True once the time can be trusted.
   */
  retime(ms) {
    const start = performance.now();
    if (!this.finished || this.#timing.ms >= MEASURABLE_MS) return true;
    do {
      const again = openSearch(this.#subject.puzzle, this.#subject);
      again.scan(Infinity);
      again.free();
      this.#timing.runs++;
    } while (performance.now() - start < ms);
    this.#timing.ms += performance.now() - start;
    return false;
  }

  /** @param {boolean} [fast] */
  show(fast = this.#fast) {
    this.#fast = fast;
    const moment = captureMoment(this.#search, this.#subject, t, { fast: fast && !this.finished });
    this.#board.show(moment, t);
    const state = this.finished ? moment.step?.kind : this.cut ? "cut" : "running";
    this.element.dataset.state = state;
    setText(this.#status, t(`race.${state}`, { count: moment.counts.place }));
  }

  free() {
    this.#search.free();
    // A removed board can still report that the pointer or the focus has left it.
    this.show = () => {};
  }
}
