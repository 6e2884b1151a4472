// The board: a picture, under a see-through grid that the pointer, the keyboard and screen readers use.
import { nameCell } from "../caption.js";
import { clamp, h, setAttributes } from "../dom.js";
import { Picture } from "./picture.js";
import { drawBoard } from "./scene.js";
/** @import { Translate } from "../../messages/catalogue.js" */
/** @import { Moment } from "../moment.js" */

/** @type {Record<string, [number, number]>} Rows and columns to move by. */
const MOVES = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/** Laying out all the texts of a 25×25 at once would block the page for several frames. */
const NEW_TEXTS_A_FRAME = 50;

export class Board {
  #picture = new Picture();
  #grid = h("div", { role: "grid", "data-name": "board" });
  element = h("div", { class: "board", part: "board" }, this.#picture.element, this.#grid);
  /** @type {HTMLElement[]} */
  cells = [];
  /** @type {number | undefined} The cell under the pointer, or with the focus. */
  pointed;
  /** @type {((cell: number) => void) | null} While set, a click, Enter or Space picks a cell. */
  onPick = null;

  /** @param {() => void} repaint */
  constructor(repaint) {
    const grid = this.#grid;
    const cellOf = (/** @type {Event} */ event) => this.cells.indexOf(/** @type {HTMLElement} */ (event.target));
    const point = (/** @type {number} */ cell) => {
      this.pointed = cell < 0 ? undefined : cell;
      repaint();
    };
    grid.onpointerover = (event) => event.pointerType !== "touch" && point(cellOf(event));
    grid.onpointerleave = (event) => event.pointerType !== "touch" && point(-1);
    grid.onpointerup = (event) => {
      if (event.pointerType === "touch") point(cellOf(event) === this.pointed ? -1 : cellOf(event));
    };
    grid.onmousedown = (event) => {
      if (this.onPick) return;
      // After a click the arrow keys should step the run, and not wander among the cells.
      event.preventDefault();
      /** @type {HTMLElement | null} */ (this.element.closest("[tabindex]"))?.focus({ preventScroll: true });
    };
    grid.onclick = (event) => {
      if (cellOf(event) >= 0) this.onPick?.(cellOf(event));
    };
    grid.addEventListener("focusin", (event) => {
      for (const cell of this.cells) cell.tabIndex = cell === event.target ? 0 : -1;
      point(cellOf(event));
    });
    grid.addEventListener("focusout", () => point(-1));
    grid.onkeydown = (event) => {
      const [cell, size, move] = [cellOf(event), Math.sqrt(this.cells.length), MOVES[event.key]];
      if (move) {
        const row = clamp(Math.floor(cell / size) + move[0], 0, size - 1);
        this.cells[row * size + clamp((cell % size) + move[1], 0, size - 1)].focus();
      } else if (this.onPick && (event.key === "Enter" || event.key === " ")) this.onPick(cell);
      else return;
      event.preventDefault();
    };
  }

  /**
   * @param {Moment} moment
   * @param {Translate} t
   * @param {number} [singled] A cell to pick out.
   */
  show(moment, t, singled) {
    const { size, cells: givens, symbols } = moment.puzzle;
    if (this.cells.length !== givens.length) this.#build(size);
    this.#picture.show(drawBoard(moment, { pointed: this.pointed, singled }), size > 16 ? NEW_TEXTS_A_FRAME : Infinity);
    // Nobody can read cells that change every frame; they are named again when play slows or stops.
    if (moment.fast && this.cells[0].ariaLabel) return;
    this.cells.forEach((element, cell) => {
      const digit = moment.board[cell];
      const key = givens[cell] ? "board.given" : digit ? "board.placed" : "board.empty";
      setAttributes(element, { "aria-label": t(key, { cell: nameCell(cell, size, t), digit: symbols[digit - 1] }) });
    });
  }

  /** @param {number} size */
  #build(size) {
    this.pointed = undefined;
    this.cells = Array.from({ length: size * size }, (_, cell) =>
      h("div", { role: "gridcell", tabindex: cell ? -1 : 0 }),
    );
    const row = (/** @type {number} */ index) => this.cells.slice(index * size, (index + 1) * size);
    this.#grid.replaceChildren(...Array.from({ length: size }, (_, index) => h("div", { role: "row" }, ...row(index))));
  }
}
