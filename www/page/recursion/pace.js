// The line-by-line pace of one run. The engine stays on its steps; this counts the lines since the latest.
import { stopsAfter } from "./stops.js";
/** @import { Puzzle } from "../../engine/types.js" */
/** @import { Playback } from "../../player/playback.js" */
/** @import { Stop } from "./stops.js" */

/** Above this speed nobody can follow the lines, and play goes by whole steps. */
const FASTEST = 6;

export class LinePace {
  /** Which stop is on show, and after which step. */
  #at = { position: 0, index: 0 };
  /** @type {{ position: number, stops: Stop[] } | null} */
  #known = null;
  #puzzle;
  #repaint;

  /**
   * @param {Playback} playback
   * @param {Puzzle} puzzle
   * @param {() => void} repaint
   */
  constructor(playback, puzzle, repaint) {
    this.playback = playback;
    this.#puzzle = puzzle;
    this.#repaint = repaint;
    // A seek lands on a step's own line, even where the position stays the same, as Restart's may.
    const go = playback.go.bind(playback);
    playback.go = (measure, count) => {
      this.index = 0;
      return go(measure, count);
    };
  }

  /** Lines since the latest step, or since the one that a seek is bound for. */
  get index() {
    if (this.#at.position !== (this.playback.seeking ?? this.playback.position)) this.#at.index = 0;
    return this.#at.index;
  }

  set index(index) {
    this.#at = { position: this.playback.seeking ?? this.playback.position, index };
  }

  get stop() {
    return this.#stops[Math.min(this.index, this.#stops.length - 1)];
  }

  get tooFast() {
    const { playing, speed, settings } = this.playback;
    // A duration is counted in steps, and lines would overrun it.
    return playing && (speed > FASTEST || Boolean(settings.duration));
  }

  /**
   * Moves by one line. It serves as `playback.pace`.
   * @param {1 | -1} direction
   * @returns {boolean} Whether play can go on.
   */
  move = (direction) => {
    const { playing, settings, position, end } = this.playback;
    const canMove = () => this.#canMove(direction);
    const spent = this.tooFast ? position >= end : !canMove();
    if (playing && direction > 0 && spent) {
      this.playback.restart();
      return canMove();
    }
    if (this.tooFast) return true;
    while (canMove()) {
      this.#shift(direction);
      if (!settings.skipRejects || !this.stop.failing) break;
    }
    // In play the player paints only when the position changes, unless it is told.
    this.#repaint();
    return canMove() || (direction > 0 && settings.loop);
  };

  /** @param {1 | -1} direction */
  #canMove(direction) {
    const { position, end, settings, playing, search } = this.playback;
    // Play keeps to the range of the settings. Single steps may leave it.
    if (direction < 0) return this.index > 0 || position > (playing ? settings.from : 0);
    const last = playing ? end : (search.length() ?? Infinity);
    return position < last || (position === search.length() && this.index < this.#stops.length - 1);
  }

  /** @param {1 | -1} direction */
  #shift(direction) {
    const { search } = this.playback;
    const index = Math.min(this.index, this.#stops.length - 1) + direction;
    if (index < 0) search.back();
    else if (index === this.#stops.length) search.forward();
    else return void (this.index = index);
    this.index = direction > 0 ? 0 : this.#stops.length - 1;
  }

  get #stops() {
    const { search, position, settings } = this.playback;
    if (this.#known?.position !== position) {
      const next = search.forward();
      if (next) search.back();
      const moment = { ...settings, puzzle: this.#puzzle, step: search.step(), stack: search.stack() };
      this.#known = { position, stops: stopsAfter(moment, next) };
    }
    return this.#known.stops;
  }
}
