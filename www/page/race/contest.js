// Lanes on one clock, which counts placements. It waits for the slowest, so that they stay abreast.
import { wake } from "../../player/frames.js";
import { FASTEST_EXPLAINED } from "../../player/moment.js";
import { Lane } from "./lane.js";
/** @import { Method, Puzzle } from "../../engine/types.js" */

/** The rising pace starts at this many placements a second, and then doubles every second or so. */
const FIRST_RATE = 3;
const GROWTH = 0.7;
/** At max the clock still ticks in bounds, so that no lane runs far ahead. */
const MAX_GROWTH = 1.5;

export class Contest {
  /** @type {number | "rising"} Placements a second. */
  pace = "rising";
  playing = false;
  /** @type {"racing" | "timing" | "over" | "freed"} */
  stage = "racing";
  #clock = 0;
  #abreast = true;
  #changed;

  /**
   * @param {Puzzle} puzzle
   * @param {Method[]} methods
   * @param {() => void} changed
   */
  constructor(puzzle, methods, changed) {
    this.lanes = methods.map((method) => new Lane(puzzle, method));
    this.#changed = changed;
    wake(this.#tick);
  }

  get placements() {
    return Math.max(...this.lanes.map((lane) => lane.result.place));
  }

  /** @param {boolean} playing */
  play(playing) {
    this.playing = playing && this.stage === "racing";
    wake(this.#tick);
  }

  step() {
    this.#clock = Math.floor(this.#clock) + 1;
    this.play(false);
  }

  /** Ends the race where it stands. */
  finish() {
    if (this.stage !== "racing") return;
    for (const lane of this.lanes) lane.cut = !lane.finished;
    this.stage = "timing";
    this.play(false);
  }

  free() {
    this.stage = "freed";
    for (const lane of this.lanes) lane.free();
  }

  /** @type {import("../../player/frames.js").Task} */
  #tick = (seconds, ms) => {
    const { lanes, pace } = this;
    if (this.stage === "freed") return false;
    const rate = pace === "rising" ? FIRST_RATE + GROWTH * this.#clock : pace;
    if (this.stage === "racing") {
      if (this.playing && this.#abreast) {
        this.#clock = rate < Infinity ? this.#clock + rate * Math.min(seconds, 0.5) : this.#clock * MAX_GROWTH + 1;
      }
      const running = lanes.filter((lane) => !lane.finished);
      const arrivals = running.map((lane) => lane.advance(Math.floor(this.#clock), ms / running.length));
      this.#abreast = arrivals.every(Boolean);
      if (lanes.every((lane) => lane.finished)) this.finish();
    } else if (lanes.every((lane) => lane.retime(ms))) this.stage = "over";

    for (const lane of lanes) lane.show(this.playing && rate > FASTEST_EXPLAINED);
    this.#changed();
    return this.stage === "timing" || (this.stage === "racing" && (this.playing || !this.#abreast));
  };
}
