// The card beside the board on which Predict and the lessons speak, and their marks on the board.
import { h } from "../../player/dom.js";
import { cssColour } from "../../player/palette.js";
import { t } from "../text.js";
/** @import { App } from "../shell/app.js" */

/** @typedef {{ cell: number, text: string, name: string, tone: import("../../player/palette.js").Colour }} Badge */

export class Card {
  #progress = h("p", { class: "hint" });
  #words = h("div", { class: "words", "aria-live": "polite", "aria-atomic": "true", tabindex: -1 });
  #actions = h("div", { class: "actions" });
  element = h("div", { class: "card", slot: "side" }, this.#progress, this.#words, this.#actions);
  /** @type {HTMLElement[]} */
  #badges = [];
  #byKeyboard = false;
  #open = new AbortController();
  #app;

  /**
   * Opens a view that has the card beside the player's board.
   * @param {App} app
   * @param {{ name: string, title: string, closed: () => void, press: (event: KeyboardEvent) => void }} view
   *   `press` hears keys before the rest of the page.
   */
  constructor(app, { name, title, closed, press }) {
    this.#app = app;
    app.openView({
      name,
      title,
      element: h("div"),
      withPlayer: true,
      closed: () => {
        this.#open.abort();
        this.element.remove();
        this.mark([]);
        app.player.board.onPick = null;
        closed();
      },
    });
    app.element.prepend(this.element);
    const early = { capture: true, signal: this.signal };
    addEventListener("pointerdown", () => (this.#byKeyboard = false), early);
    /** @param {KeyboardEvent} event */
    const hear = (event) => {
      this.#byKeyboard = true;
      const target = /** @type {Element} */ (event.composedPath()[0]);
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (!target.closest("input:not([type=range],[type=checkbox]),select,textarea,dialog")) press(event);
    };
    addEventListener("keydown", hear, early);
  }

  /** Aborted when the view closes. */
  get signal() {
    return this.#open.signal;
  }

  /**
   * @param {object} content
   * @param {string} [content.progress]
   * @param {HTMLElement[]} content.words
   * @param {HTMLElement[]} [content.actions]
   * @param {(cell: number) => void} [content.onPick] Given where the answer is a cell.
   */
  show({ progress = "", words, actions = [], onPick }) {
    const { board } = this.#app.player;
    this.#progress.textContent = progress;
    this.#words.replaceChildren(...words);
    this.#actions.replaceChildren(...actions);
    board.onPick = onPick ?? null;
    board.pointed = undefined;
    this.#app.player.repaint();
    // The button that was pressed is gone, so the focus moves to where the next answer will be given.
    const cell = onPick && board.cells.find((each) => each.tabIndex === 0);
    const next = cell || this.#actions.querySelector(".primary") || this.#actions.querySelector("button:enabled");
    const target = /** @type {HTMLElement} */ ((this.#byKeyboard && next) || this.#words);
    target.focus({ preventScroll: !this.#byKeyboard });
  }

  /** @param {Badge[]} badges Small labels in the corners of cells, in place of any before. */
  mark(badges) {
    for (const badge of this.#badges) {
      badge.parentElement?.removeAttribute("aria-description");
      badge.remove();
    }
    this.#badges = badges.map(({ cell, text, name, tone }) => {
      const badge = h("span", { part: "badge", "aria-hidden": "true" }, text);
      badge.style.background = cssColour(tone);
      const home = this.#app.player.board.cells[cell];
      home?.style.setProperty("position", "relative");
      home?.setAttribute("aria-description", name);
      home?.append(badge);
      return badge;
    });
  }

  /**
   * Ticks the cells that were right, and crosses a wrong one that was picked.
   * @param {number[]} right
   * @param {number} [picked]
   */
  markAnswer(right, picked) {
    /** @type {Badge[]} */
    const badges = right.map((cell) => ({ cell, text: "✓", name: t("card.rightCell"), tone: "solved" }));
    if (picked !== undefined && !right.includes(picked)) {
      badges.push({ cell: picked, text: "✗", name: t("card.wrongCell"), tone: "fail" });
    }
    this.mark(badges);
  }
}

/**
 * @param {boolean} right
 * @param {string} reason
 */
export const feedback = (right, reason) =>
  h(
    "p",
    { class: "feedback", "data-right": String(right) },
    h("b", {}, t(right ? "card.right" : "card.wrong")),
    " ",
    reason,
  );
