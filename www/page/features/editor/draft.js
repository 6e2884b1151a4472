// The puzzle being edited, and its history. Each state is a line of text, which storage and links can hold.
import { readDraft, writeDraft } from "../../shell/puzzle-fields.js";
import { keep, recall } from "../../shell/storage.js";
/** @import { Puzzle } from "../../../engine/types.js" */

/** Enough to undo the typing of a whole 25×25. */
const MOST_STATES = 700;

/** @returns {{ states: string[], at: number, origin: string } | null} Null unless a sound draft is stored. */
function storedDraft() {
  const { states, at, origin } = recall("draft") ?? {};
  const sound = Array.isArray(states) && Number.isInteger(at) && states[at] && states.every(readDraft);
  return sound ? { states, at, origin } : null;
}

export class Draft {
  /** @type {string[]} Oldest first. */
  states = [];
  at = -1;
  /** The puzzle that the player showed when the draft was last changed or watched. */
  origin = "";
  /** Whether storage took the latest change. */
  kept = true;
  /** What storage held when this tab last read or wrote it. */
  #lastSeen = "";

  /** Takes up the stored draft, which another tab may have changed. */
  recall() {
    if (this.kept) Object.assign(this, storedDraft());
    this.#lastSeen = JSON.stringify(recall("draft"));
  }

  get state() {
    return this.states[this.at];
  }

  get puzzle() {
    return /** @type {Puzzle} */ (readDraft(this.state));
  }

  /** Whether it holds typing that has not been watched. */
  get unfinished() {
    return this.states.length > 1 && this.state !== this.origin;
  }

  /**
   * Starts on another puzzle. All the history stays, for Undo to reach, and storage waits for a change.
   * @param {string} state
   */
  begin(state) {
    if (state === this.state) return;
    const lastShown = this.canRedo ? [this.state] : [];
    this.#setStates([...this.states, ...lastShown, state]);
  }

  /**
   * @param {Puzzle} puzzle
   * @param {boolean} [amend] Whether this finishes the change before, so that one undo takes back both.
   * @returns {boolean} Whether the history now ends with this change.
   */
  change(puzzle, amend = false) {
    const state = writeDraft(puzzle);
    if (amend) this.at--;
    const differs = state !== this.state;
    if (differs) this.#setStates([...this.states.slice(0, this.at + 1), state]);
    this.keep();
    return differs;
  }

  get canUndo() {
    return this.at > 0;
  }

  get canRedo() {
    return this.at < this.states.length - 1;
  }

  undo() {
    if (this.canUndo) this.at--;
    this.keep();
  }

  redo() {
    if (this.canRedo) this.at++;
    this.keep();
  }

  keep() {
    // What another tab has typed meanwhile goes before this tab's history, and not away.
    const changedElsewhere = JSON.stringify(recall("draft")) !== this.#lastSeen;
    const theirs = (changedElsewhere && storedDraft()?.states.filter((state) => !this.states.includes(state))) || [];
    this.states.unshift(...theirs);
    this.at += theirs.length;
    const draft = { states: this.states, at: this.at, origin: this.origin };
    this.kept = keep("draft", draft);
    this.#lastSeen = JSON.stringify(draft);
  }

  /** @param {string[]} states The last is the present one. */
  #setStates(states) {
    this.states = states.slice(-MOST_STATES);
    this.at = this.states.length - 1;
  }
}
