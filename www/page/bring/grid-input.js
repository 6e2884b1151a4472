// The editor's board and pad: a cursor, and the keys and taps that fill the draft's cells.
import { findClashes } from "../../engine/search.js";
import { Board } from "../../player/board/board.js";
import { clamp, h, icon, setAttributes } from "../../player/dom.js";
import { relabel } from "../../player/labels.js";
import { stillMoment } from "../../player/moment.js";
import { attachStyledShadow } from "../../player/styles.js";
import { button } from "../shell/widgets.js";
import { t } from "../text.js";
import { matchSymbol } from "./typing.js";

/** @type {[name: string, rows: number, columns: number, path: string][]} */
const ARROWS = [
  ["left", 0, -1, "M15 6l-6 6 6 6"],
  ["up", -1, 0, "M6 15l6-6 6 6"],
  ["down", 1, 0, "M6 9l6 6 6-6"],
  ["right", 0, 1, "M9 6l6 6-6 6"],
];

export class GridInput {
  #board = new Board(() => this.#paint());
  frame = h("div", { class: "frame" }, this.#board.element);
  element = h("div", { class: "editor-board" });
  pad = h("div", { class: "pad", role: "group", "aria-label": t("edit.pad") });
  #cursor = 0;
  /** @type {{ keys: string, changed: boolean } | null} A symbol that may have more to come, such as 1 before 12. */
  #begun = null;
  /** @type {number | null} The cell that the cursor has just moved on from. */
  #justFilled = null;
  #padSymbols = "";
  #draft;
  #changed;

  /**
   * @param {import("./draft.js").Draft} draft
   * @param {() => void} changed
   */
  constructor(draft, changed) {
    this.#draft = draft;
    this.#changed = changed;
    attachStyledShadow(this.element).append(this.frame);
    relabel(this.frame, t);
    this.#board.onPick = (cell) => this.moveTo(cell);
    this.frame.addEventListener("focusin", ({ target }) => {
      const cell = this.#board.cells.indexOf(/** @type {HTMLElement} */ (target));
      if (cell !== this.#cursor) this.moveTo(cell);
    });
    // The focus stays on the board, so that the arrow keys still work after a click on the pad.
    this.pad.onmousedown = (event) => event.preventDefault();
  }

  /**
   * Also shows the draft as it now stands.
   * @param {number} [cell]
   * @param {boolean} [focus] By default the focus follows only if it is on the board.
   */
  moveTo(cell = this.#cursor, focus = this.frame.matches(":focus-within")) {
    this.#begun = this.#justFilled = null;
    this.#cursor = clamp(cell, 0, this.#draft.puzzle.cells.length - 1);
    this.#paint();
    if (focus) this.#board.cells[this.#cursor].focus({ preventScroll: true });
  }

  /**
   * @param {string} key
   * @returns {boolean} Whether it meant something.
   */
  press(key) {
    const { cells, symbols } = this.#draft.puzzle;
    const begun = this.#begun;
    if (key === "Backspace" || key === "Delete") {
      const back = key === "Backspace" && !begun;
      this.moveTo(back ? (this.#justFilled ?? this.#cursor - Number(!cells[this.#cursor])) : this.#cursor);
      this.#fill(0);
      return true;
    }
    const separates = key === "Enter" || key === "," || (begun && key === " ");
    const keys = (begun?.keys ?? "") + key;
    const match = [...key].length === 1 && matchSymbol(keys, symbols);
    if (match) {
      const changed = this.#fill(match.digit, begun?.changed);
      if (match.open) this.#begun = { keys, changed };
      else this.#advance();
    } else if (separates) {
      if (begun || key === "Enter") this.#advance();
    } else if (!/^[ .0_*-]$/.test(key) && !(begun && matchSymbol(key, symbols))) {
      return false;
    } else if (begun) {
      this.#advance();
      this.press(key);
    } else {
      this.#enter(0);
    }
    return true;
  }

  /**
   * @param {number} digit
   * @param {boolean} [amend]
   * @returns {boolean} Whether the history now ends with a change to this cell.
   */
  #fill(digit, amend = false) {
    const { puzzle, state, states, at } = this.#draft;
    this.#draft.change({ ...puzzle, cells: puzzle.cells.with(this.#cursor, digit) }, amend);
    this.#paint();
    this.#changed();
    return this.#draft.state !== (amend ? states[at - 1] : state);
  }

  #advance() {
    const cell = this.#cursor;
    this.moveTo(cell + 1);
    this.#justFilled = cell;
  }

  /** @param {number} digit */
  #enter(digit) {
    this.#fill(digit);
    this.#advance();
  }

  #paint() {
    const { puzzle } = this.#draft;
    const clashing = new Set(findClashes(puzzle.cells).flat());
    const moment = stillMoment({ puzzle, method: "validate", all: false }, t);
    this.#board.show({ ...moment, clashing: [...clashing] }, t, this.#cursor);
    this.#board.cells.forEach((element, cell) => {
      const here = cell === this.#cursor;
      const states = { "aria-selected": here && "true", "aria-invalid": clashing.has(cell) && "true" };
      setAttributes(element, { ...states, tabindex: here ? 0 : -1 });
    });
    if (this.#padSymbols !== puzzle.symbols.join(" ")) this.#buildPad(puzzle);
  }

  /** @param {import("../../engine/types.js").Puzzle} puzzle */
  #buildPad({ size, symbols }) {
    this.#padSymbols = symbols.join(" ");
    const keys = symbols.map((symbol, index) => button(symbol, () => this.#enter(index + 1)));
    // On a phone the cells of the large sizes are smaller than a fingertip.
    const arrows = (size > 9 ? ARROWS : []).map(([name, rows, columns, path]) => {
      const move = () => {
        const cell = this.#cursor + rows * size + columns;
        if (cell in this.#board.cells) this.moveTo(cell);
      };
      const arrow = button("", move, { "aria-label": t(`edit.${name}`) });
      arrow.append(icon(path));
      return arrow;
    });
    const blank = button(t("edit.blank"), () => this.#enter(0), { class: "blank" });
    setAttributes(this.pad, { "data-size": size }).replaceChildren(...keys, blank, ...arrows);
  }
}
