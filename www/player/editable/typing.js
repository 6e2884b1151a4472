// Typing a puzzle in: the cell that the next key fills, and what each key does. It knows no DOM.
import { clamp } from "../dom.js";
import { matchSymbol } from "./match-symbol.js";
/** @import { Puzzle } from "../../engine/types.js" */

const BLANK = /^[ .0_*-]$/;

export class Typing {
  /** The cell that the next key fills. */
  cell = 0;
  /** Whether the latest key was left out, because the last cell had been typed already. */
  overflowed = false;
  /** @type {{ keys: string, changed: boolean } | null} A symbol that may have more to come, such as 1 before 12. */
  #begun = null;
  /** @type {number | null} The cell that the latest key finished. */
  #finished = null;
  #grid;

  /**
   * @param {{ read: () => Puzzle, write: (puzzle: Puzzle, amend: boolean) => boolean }} grid With `amend`, a write
   *   finishes the one before, and the two count as one change. It returns whether there is a change.
   */
  constructor(grid) {
    this.#grid = grid;
  }

  /** @param {number} cell */
  moveTo(cell) {
    this.#begun = this.#finished = null;
    this.overflowed = false;
    this.cell = clamp(cell, 0, this.#grid.read().cells.length - 1);
  }

  /**
   * Fills the cell, and moves on.
   * @param {number} digit 0 for a blank.
   */
  enter(digit) {
    if (this.#atEnd) this.overflowed ||= digit > 0;
    else {
      this.#fill(digit);
      this.#finish();
    }
  }

  /**
   * @param {string} key As `KeyboardEvent.key` names it.
   * @returns {boolean} Whether it meant something.
   */
  press(key) {
    const { symbols } = this.#grid.read();
    const begun = this.#begun;
    const keys = (begun?.keys ?? "") + key;
    const match = [...key].length === 1 && matchSymbol(keys, symbols);
    if (key === "Backspace" || key === "Delete") this.#erase(key === "Backspace");
    else if (key === "Enter") this.#endRow();
    else if (match && this.#atEnd) this.overflowed = true;
    else if (match) {
      const changed = this.#fill(match.digit, begun?.changed);
      if (match.open) this.#begun = { keys, changed };
      else this.#finish();
    } else if (key === "," || (begun && key === " ")) {
      if (begun) this.#finish();
    } else if (begun && (BLANK.test(key) || matchSymbol(key, symbols))) {
      this.#finish();
      this.press(key);
    } else if (BLANK.test(key)) this.enter(0);
    else return false;
    return true;
  }

  /** Whether the last cell has just been typed, so that there is no cell for another key. */
  get #atEnd() {
    return this.#finished === this.cell;
  }

  /** @param {boolean} backwards Whether to erase the cell just typed, and not the one under the cursor. */
  #erase(backwards) {
    const before = this.#finished ?? this.cell - Number(!this.#grid.read().cells[this.cell]);
    this.moveTo(backwards && !this.#begun ? before : this.cell);
    this.#fill(0);
  }

  /** After a whole row the cursor is on the next one already. After part of one, or none, it goes there. */
  #endRow() {
    const { size } = this.#grid.read();
    if (this.#atEnd) return;
    if (this.#finished !== null && this.cell % size === 0 && !this.#begun) this.#finished = null;
    else {
      this.cell += size - 1 - (this.cell % size);
      this.#finish();
      if (!this.#atEnd) this.#finished = null;
    }
  }

  /** @type {(digit: number, amend?: boolean) => boolean} */
  #fill = (digit, amend = false) => {
    const puzzle = this.#grid.read();
    return this.#grid.write({ ...puzzle, cells: puzzle.cells.with(this.cell, digit) }, amend);
  };

  #finish() {
    const { cell } = this;
    this.moveTo(cell + 1);
    this.#finished = cell;
  }
}
