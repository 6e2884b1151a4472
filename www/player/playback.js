// The transport: play, pause, step and seek on one run, in slices that never block. It knows no DOM.
import { METHODS } from "./methods.js";
import { GLANCE_MS } from "./moment.js";
/** @import { Measure, Search } from "../engine/types.js" */
/** @import { Settings } from "./settings.js" */

/** How long a loop rests at its end, in seconds. */
const LOOP_REST = 1.5;
/** The most steps in one frame, where they have to be taken one by one. */
const SINGLE_STEPS = 500;

export class Playback {
  playing = false;
  /** @type {1 | -1} */
  direction = 1;
  pauseAtStall = false;
  /** While the viewer holds the playhead, the clock waits. */
  held = false;
  /** Set on arriving at the end, for the player to report and clear. */
  justEnded = false;
  /** @type {((direction: 1 | -1) => boolean) | null} Replaces a step with a finer one; false when none is left. */
  pace = null;
  /** @type {{ measure: Measure, count: number, settle?: (arrived: boolean) => void } | null} The clock's have no `settle`. */
  #goal = null;
  /** Steps that the clock has earned and not yet taken. */
  #owed = 0;
  #restLeft = 0;
  #changed;

  /**
   * @param {Search} search
   * @param {Settings} settings
   * @param {() => void} changed Called when there is something new to do or to show.
   */
  constructor(search, settings, changed) {
    this.search = search;
    this.settings = settings;
    this.#changed = changed;
  }

  get position() {
    return this.search.position();
  }

  /** Where play stops. */
  get end() {
    return Math.min(this.settings.to, this.search.length() ?? Infinity);
  }

  /** The position that a seek in progress is bound for: Infinity if unknown, null if there is none. */
  get seeking() {
    const goal = this.#goal;
    return goal?.settle ? (goal.measure === "steps" ? goal.count : Infinity) : null;
  }

  /** Steps a second. Failed checks that are skipped do not count. */
  get speed() {
    const { duration, speed, from, skipRejects } = this.settings;
    if (!duration) return speed;
    const scanned = this.search.scanned();
    const shown = skipRejects ? 1 - this.search.scannedCounts().reject / scanned : 1;
    return (Math.max(1, (this.end < Infinity ? this.end : scanned) - from) * shown) / duration;
  }

  /** Whether play is moving, and not resting at the end of a loop. */
  get moving() {
    return this.playing && this.#restLeft <= 0;
  }

  /** @param {Settings} settings */
  configure(settings) {
    this.settings = settings;
    if (!this.#goal?.settle) this.#goal = null;
  }

  /** @param {1 | -1} [direction] */
  play(direction = 1) {
    if (this.playing && direction === this.direction) return;
    this.pause();
    const again = direction > 0 && !this.#goal && this.position >= this.end && !this.pace;
    if (again) this.restart();
    [this.playing, this.direction, this.#owed] = [true, direction, again ? 0 : 1];
  }

  pause() {
    [this.playing, this.#restLeft] = [false, 0];
    if (!this.#goal?.settle) this.#goal = null;
    this.#changed();
  }

  /** Pauses, and gives up a seek in progress. */
  stop() {
    this.#settle(false);
    this.pause();
  }

  restart() {
    return this.go("steps", this.settings.from);
  }

  /**
   * Exactly one step of the engine.
   * @param {1 | -1} direction
   */
  step(direction) {
    this.stop();
    const step = direction > 0 ? this.search.forward() : this.search.back();
    if (step && direction > 0) this.#arrive();
    return step;
  }

  /**
   * One step as the viewer sees them, which may be finer than the engine's, or pass over failed checks.
   * @param {1 | -1} direction
   */
  nudge(direction) {
    this.stop();
    if (this.pace) this.pace(direction);
    else this.goBy(this.settings.skipRejects ? "moves" : "steps", direction);
  }

  /**
   * Seeks to where `measure` first reaches `count`. A later move ends the seek.
   * @param {Measure} measure
   * @param {number} count
   * @returns {Promise<boolean>} Whether it got there.
   */
  go(measure, count) {
    this.#settle(false);
    [this.#owed, this.#restLeft] = [0, 0];
    return new Promise((settle) => {
      this.#goal = { measure, count: Math.max(0, count), settle };
      // Most seeks finish here and now.
      this.#pursue(1);
      this.#changed();
    });
  }

  /**
   * Seeks forward or back by some steps of one kind.
   * @param {Measure} measure
   * @param {number} offset
   */
  goBy(measure, offset) {
    return this.go(measure, this.#countAfter(measure, offset));
  }

  /** Goes to where the oldest doomed digit is taken back, or past the next dead end if none is doomed. */
  async skipDeadEnd() {
    const { search } = this;
    const doomed = () => search.barAt(this.position, search.outlook(GLANCE_MS).doomedFrom, GLANCE_MS)?.ended;
    let end = doomed();
    if (!end) {
      if (!(await this.goBy("backtrack", 1)) || search.step()?.kind !== "backtrack") return;
      search.back();
      end = doomed() ?? this.position + 1;
    }
    await this.go("steps", end);
  }

  /**
   * Does one frame's work.
   * @param {number} seconds Since the last frame.
   * @param {number} ms The budget.
   * @param {boolean} watched Off screen, only a seek that was asked for goes on.
   * @returns {boolean} Whether there is more to do.
   */
  tick(seconds, ms, watched) {
    const { search } = this;
    if (!watched && this.seeking === null) return false;
    if (!this.#goal && this.playing && !this.held) this.#runClock(Math.min(seconds, 1));
    const deadline = performance.now() + ms;
    if (this.#goal) this.#pursue(ms);
    if (this.#goal || !watched) return Boolean(this.#goal);
    const horizon = this.position + METHODS[this.settings.method].horizon;
    const scanning = search.scanned() < horizon && !search.scan(deadline - performance.now());
    return scanning || this.playing;
  }

  /** @param {number} seconds */
  #runClock(seconds) {
    if (this.#restLeft > 0) {
      if ((this.#restLeft -= seconds) <= 0) this.restart();
      return;
    }
    const { speed, direction, position, settings } = this;
    this.#owed += speed < Infinity ? seconds * speed : speed;
    const steps = Math.floor(this.#owed);
    if (steps < 1) return;
    this.#owed = this.#owed % 1 || 0;

    if (this.pace) {
      for (let left = Math.min(steps, SINGLE_STEPS); left && this.playing; left--) this.playing = this.pace(direction);
      this.justEnded = !this.playing && direction > 0;
    } else if (this.pauseAtStall && direction > 0 && settings.method === "cross-hatching") {
      for (let left = Math.min(steps, SINGLE_STEPS, this.end - position); left > 0 && this.playing; left--) {
        this.playing = this.search.forward()?.kind !== "stall";
      }
      this.#arrive();
    } else if (settings.skipRejects && steps < Infinity) {
      this.#goal = { measure: "moves", count: Math.max(0, this.#countAfter("moves", direction * steps)) };
    } else {
      this.#goal = { measure: "steps", count: Math.max(0, Math.min(position + direction * steps, this.end)) };
    }
  }

  /**
   * @param {Measure} measure
   * @param {number} offset
   */
  #countAfter(measure, offset) {
    if (measure === "steps") return this.position + offset;
    const [counts, kind] = [this.search.counts(), this.search.step()?.kind];
    const [count, onOne] =
      measure === "moves" ? [this.position - counts.reject, kind !== "reject"] : [counts[measure], kind === measure];
    // Between two steps of the kind, the first one back is the one already counted.
    return count + offset + (offset < 0 && !onOne ? 1 : 0);
  }

  /** @param {number} ms */
  #pursue(ms) {
    const [goal, before] = [this.#goal, this.position];
    if (!goal) return;
    let there = this.search.seek(goal.measure, goal.count, ms);
    // The clock keeps to the range. A seek backwards starts from a keyframe, so it is judged only once there.
    if (!goal.settle && (there || this.direction > 0)) {
      const { from } = this.settings;
      const bound = this.direction > 0 ? this.end : before > from ? from : 0;
      if ((this.position - bound) * this.direction > 0) there = this.search.seek("steps", bound, Infinity);
    }
    if (!there) return;
    this.#settle(true);
    if (this.playing || this.position > before) this.#arrive();
  }

  /** @param {boolean} arrived */
  #settle(arrived) {
    this.#goal?.settle?.(arrived);
    this.#goal = null;
  }

  /** Stops or loops if the position is at either end. */
  #arrive() {
    if (this.playing && this.direction < 0) this.playing = this.position > 0 && this.position !== this.settings.from;
    else if (!this.playing) this.justEnded ||= this.position === this.end;
    else if (this.position < this.end) return;
    else if (this.settings.loop) this.#restLeft = LOOP_REST;
    else [this.playing, this.justEnded] = [false, true];
  }
}
