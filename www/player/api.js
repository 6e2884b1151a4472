// The page's only way into the player. docs/architecture.md describes it, and ESLint keeps the page to it.
import { h, setAttributes } from "./dom.js";
import { defineElement as defineBareElement, playerOf } from "./element.js";
import { fitToWindow } from "./fit/fit.js";
import { cssColour } from "./palette.js";
import { registerPropagation } from "./propagation/index.js";

// Building DOM, and sharing the player's frames.
export { clamp, h, icon, setAttributes, setText, svg } from "./dom.js";
export { wake } from "./frames.js";
export { motionIsWelcome } from "./surroundings.js";

// The element and its settings.
export function defineElement() {
  registerPropagation();
  defineBareElement();
}
export { PANELS, STARTER, readSettings } from "./settings.js";
export { noteElement } from "./notes.js";
export { registeredPanels } from "./panels/registry.js";
export { tokenNode } from "./panels/code.js";
export { LinePace } from "./line-pace.js";

// A position of a run as data, as words and as a picture.
export { FASTEST_EXPLAINED, captureMoment, stillMoment } from "./moment.js";
export { describeStep, digitsIn, nameCell, nameNeed, placeOf } from "./caption.js";
export { PALETTE } from "./palette.js";
export { drawBoard } from "./board/scene.js";
export { viewBoxOf } from "./board/geometry.js";
export { Picture } from "./board/picture.js";
export { LoneBoard } from "./board/lone-board.js";
export { GridInput } from "./editable/grid-input.js";

// The tree diagram and the race.
export { addTreePanel } from "./tree/panel.js";
export { defineRace } from "./race/element.js";
export { allEntrants, nameOrders, readEntrants } from "./race/entrants.js";

/** @typedef {import("./race/element.js").SudokuRace} SudokuRace */
/** @typedef {import("./dom.js").Attributes} Attributes */
/** @typedef {import("./moment.js").Call} Call */
/** @typedef {import("./moment.js").Caption} Caption */
/** @typedef {import("./moment.js").Moment} Moment */
/** @typedef {import("./moment.js").Subject} Subject */
/** @typedef {import("./palette.js").Colour} Colour */
/** @typedef {import("./board/scene.js").Shape} Shape */
/** @typedef {import("./frames.js").Task} Task */
/** @typedef {import("./player.js").Source} Source */
/** @typedef {import("./settings.js").Settings} Settings */

/** @typedef {{ cell: number, text: string, name: string, tone: Colour }} Badge `name` is for screen readers. */

/** @type {(element: Element, presenting: boolean) => void} Large text and small controls, in a player that fits the window. */
export const setPresenting = (element, presenting) =>
  void playerOf(element).layout.frame.toggleAttribute("data-presenting", presenting);

/** What the page may do with one <sudoku-steps> element. */
export class PlayerHandle {
  /** @type {HTMLElement[]} */
  #badges = [];
  #fitNow = () => {};

  /** @param {import("./element.js").SudokuSteps} element */
  constructor(element) {
    this.element = element;
  }

  get #player() {
    const player = playerOf(this.element);
    player.sync();
    return player;
  }

  // What is on show.

  /** Null until the engine has loaded, and if the text is no puzzle. Its givens may clash. */
  get puzzle() {
    return this.#player.puzzle;
  }

  /** The element's attributes and children, checked and typed. */
  get settings() {
    return this.#player.settings;
  }

  /** Why there is no run, if there is none. */
  get error() {
    return this.#player.error;
  }

  /** What was painted last. */
  get moment() {
    return this.#player.moment;
  }

  /** Gives a message in the player's language and the author's wording. */
  get t() {
    return this.#player.t;
  }

  /** @returns {object | null} Stands for the run on show: it is another object whenever the steps are others. */
  get run() {
    return this.#player.playback;
  }

  /** Where the playhead stands, or the step that it is on its way to. */
  get step() {
    const seeking = this.#player.playback?.seeking ?? Infinity;
    return seeking < Infinity ? seeking : this.element.position;
  }

  /** How many steps a second are passing: 0 at rest, and Infinity during a seek. */
  get rate() {
    const { playback } = this.#player;
    return !playback ? 0 : playback.seeking !== null ? Infinity : playback.moving ? playback.speed : 0;
  }

  /** A position of the caller's own on the run, which leaves the playhead alone. Free it after use. */
  cursor() {
    return this.#player.playback?.search.cursor() ?? null;
  }

  /**
   * Lends a cursor for a short look.
   * @template T
   * @param {(cursor: import("../engine/types.js").Search) => T} look
   */
  look(look) {
    const cursor = this.cursor();
    try {
      return cursor && look(cursor);
    } finally {
      cursor?.free();
    }
  }

  // Steering. The element's own play(), pause(), position, length and playing serve too.

  /** @param {Attributes} attributes They take effect together, and at once. */
  setAttributes(attributes) {
    this.#player.setAttributes(attributes);
  }

  /** @param {string} name */
  getAttribute(name) {
    return this.element.getAttribute(name);
  }

  /** @param {Source | null} source Where the steps come from, in place of the method. The run starts again. */
  useSource(source) {
    const player = this.#player;
    if (source === player.source) return;
    player.source = source;
    player.arrange();
    if (!player.puzzle) return;
    player.open();
    player.timeline.reset(player.settings);
  }

  /** @param {Node[]} words They replace the author's notes and messages, at once. */
  setWords(words) {
    for (const child of this.element.querySelectorAll(":scope>[data-step],:scope>[data-message]")) child.remove();
    this.element.append(...words);
    this.#player.arrange();
  }

  /**
   * Pauses, and goes to a step without blocking the page.
   * @param {number} step
   * @returns {Promise<boolean>} False if a later move came first. At the end of a shorter run it is true.
   */
  async goTo(step) {
    const { playback } = this.#player;
    playback?.pause();
    return Boolean(await playback?.go("steps", step)) && playback === this.#player.playback;
  }

  /** Pauses. A seek to a step goes on, but one that may never end stops. */
  hold() {
    const { playback } = this.#player;
    if (playback?.seeking === Infinity) playback.stop();
    else playback?.pause();
  }

  /**
   * Acts as if one of the player's keys had been pressed in it.
   * @param {string} key
   * @returns {boolean} Whether the key means something.
   */
  press(key) {
    return this.#player.act(key);
  }

  // Changing what is shown.

  /** Lays the player out to fit what is left of the window, now and whenever that changes. Call it once. */
  fitToWindow() {
    this.#fitNow = fitToWindow(this.#player);
  }

  /** @param {boolean} sparse Whether to show only the board, the caption and Play, as on the first view. */
  setSparse(sparse) {
    this.#player.layout.frame.classList.toggle("sparse", sparse);
    // Panels are slow to lay out the first time, and the next frame may have a large board to draw.
    if (!sparse) this.#fitNow();
  }

  /**
   * @param {(moment: Moment) => Moment} amendment Changes each moment before it is painted.
   * @param {{ signal?: AbortSignal, last?: boolean }} [options] The signal takes it away. It comes before the
   *   amendments that are there already, unless `last` is set.
   */
  amend(amendment, { signal, last } = {}) {
    const { amendments } = this.#player;
    const others = last ? [] : [...amendments];
    this.#subscribe(amendments, amendment, signal);
    for (const other of others) if (amendments.delete(other)) amendments.add(other);
  }

  /**
   * @param {(moment: Moment) => void} listener
   * @param {AbortSignal} [signal] Takes the listener away.
   */
  afterPaint(listener, signal) {
    this.#subscribe(this.#player.watchers, listener, signal);
  }

  /** Asks for a paint on the next frame. */
  repaint() {
    this.#player.repaint();
  }

  /** @param {((cell: number) => void) | null} onPick While there is one, a click, Enter or Space picks a cell. */
  pickCells(onPick) {
    Object.assign(this.#board, { onPick, pointed: undefined });
    this.repaint();
  }

  /** Moves the focus to a cell of the board. */
  focusBoard() {
    this.#board.cells.find((cell) => cell.tabIndex === 0)?.focus();
  }

  /** @param {Badge[]} badges Small labels in the corners of cells, in place of any before. */
  markCells(badges) {
    for (const badge of this.#badges) {
      badge.parentElement?.removeAttribute("aria-description");
      badge.remove();
    }
    this.#badges = badges.map(({ cell, text, name, tone }) => {
      const badge = h("span", { part: "badge", "aria-hidden": "true" }, text);
      badge.style.background = cssColour(tone);
      const home = setAttributes(this.#board.cells[cell], { "aria-description": name });
      home.style.position = "relative";
      home.append(badge);
      return badge;
    });
  }

  /** The board, with the cells of the puzzle on show even if that has not been painted yet. */
  get #board() {
    const player = this.#player;
    if (player.board.cells.length !== player.puzzle?.cells.length) player.paint(0);
    return player.board;
  }

  /** @type {<T>(set: Set<T>, member: T, signal?: AbortSignal) => void} */
  #subscribe = (set, member, signal) => {
    set.add(member);
    this.repaint();
    signal?.addEventListener("abort", () => {
      set.delete(member);
      this.repaint();
    });
  };
}
