// The puzzle being edited, and its history. Each state is a line of text, which storage and links can hold.
import { readPlain } from "../../engine/search.js";
import { writePlain } from "../../engine/write.js";
import { keep, recall } from "./storage.js";
/** @import { Puzzle } from "../../engine/types.js" */

/** Enough to undo the typing of a whole 25×25. */
const MOST_STATES = 700;

/** @param {Puzzle} puzzle */
export function stateOf(puzzle) {
  const line = writePlain(puzzle);
  return String(readPlain(line).symbols) === String(puzzle.symbols) ? line : [line, ...puzzle.symbols].join(" ");
}

/**
 * @param {unknown} state
 * @returns {Puzzle | null} Null if it is damaged.
 */
export function puzzleOf(state) {
  try {
    const [line, ...symbols] = /** @type {string} */ (state).trim().split(/\s+/);
    return readPlain(line, symbols);
  } catch {
    return null;
  }
}

export class Draft {
  /** @type {string[]} Oldest first. */
  states = [];
  at = -1;
  /** The state of the player's puzzle when editing began. */
  origin = "";
  /** Whether storage took the latest change. */
  kept = true;

  /** Takes up the stored draft, if there is a sound one. */
  recall() {
    const { states, at, origin } = recall("draft") ?? {};
    const sound = Array.isArray(states) && Number.isInteger(at) && states[at] && states.every(puzzleOf);
    if (sound) Object.assign(this, { states, at, origin });
  }

  get state() {
    return this.states[this.at];
  }

  get puzzle() {
    return /** @type {Puzzle} */ (puzzleOf(this.state));
  }

  /**
   * @param {Puzzle} puzzle
   * @param {boolean} [amend] Whether this finishes the change before, so that one undo takes back both.
   */
  change(puzzle, amend = false) {
    const state = stateOf(puzzle);
    if (amend) this.at--;
    if (state !== this.state) {
      this.states = [...this.states.slice(0, this.at + 1), state].slice(-MOST_STATES);
      this.at = this.states.length - 1;
    }
    this.#keep();
  }

  /** @param {Puzzle} puzzle While the player shows this one, Edit goes on with the draft. */
  startFrom(puzzle) {
    this.origin = stateOf(puzzle);
    this.#keep();
  }

  /** @param {number} by -1 to undo, 1 to redo. */
  canTravel = (by) => this.at + by in this.states;

  /** @param {number} by */
  travel(by) {
    if (this.canTravel(by)) this.at += by;
    this.#keep();
  }

  #keep() {
    this.kept = keep("draft", { states: this.states, at: this.at, origin: this.origin });
  }
}
