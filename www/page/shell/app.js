// The page around the player, and what its features share: the puzzle, the tools, the panels and the views.
import { readPlain } from "../../engine/search.js";
import { writePlain } from "../../engine/write.js";
import { h, icon } from "../../player/dom.js";
import { playerOf } from "../../player/element.js";
import { presetOf } from "../presets.js";
import { t } from "../text.js";
import { button, closeButton, dropDown } from "./widgets.js";
/** @import { Puzzle } from "../../engine/types.js" */

export const DEFAULT_PANELS = ["controls", "caption", "timeline", "code", "counts"];

/**
 * Something that takes over the page for a while, such as the editor or a race. There is one at a time.
 * @typedef {object} View
 * @property {string} name It shows as `data-view` on the body, for styles.
 * @property {string} title
 * @property {HTMLElement} element
 * @property {boolean} [withPlayer] Whether the player stays, below the view.
 * @property {() => void} [closed]
 */

/**
 * A feature's part of the page's address. docs/links.md lists them all.
 * @typedef {object} LinkField
 * @property {() => string | null} read Null leaves it out.
 * @property {(value: string | null) => void} write Called once the run is restored. It throws on a bad value.
 */

/** It fires "change" when the puzzle, a setting, the panels or the view changes. */
export class App extends EventTarget {
  element = document.createElement("sudoku-steps");
  player = playerOf(this.element);
  /** The puzzle's name, where it came with one. */
  name = "";
  /** @type {View | null} */
  view = null;
  /** @type {Map<string, LinkField>} */
  linkFields = new Map();
  /** @type {Set<string>} The panels that only the page has, and that are switched on. */
  pagePanels = new Set();
  /** @type {Map<string, () => boolean>} Every panel that only the page has, and whether it applies now. */
  offeredPanels = new Map();

  /** Where features put their parts. */
  places = {
    choosers: h("div", { class: "choosers" }),
    tools: h("div", { class: "tools", id: "tools" }),
    teach: dropDown(t("page.teach")),
    options: dropDown(t("page.options")),
    about: h("p", { class: "about" }),
    side: h("div", { slot: "side", class: "side" }),
    below: h("div", { class: "below" }),
  };

  #notice = h("div", { class: "notice", role: "alert" });
  #viewArea = h("section", { class: "view", hidden: true });
  #stage = h("div", { class: "stage" });
  /** @type {Element | null} */
  #focusBeforeView = null;

  constructor() {
    super();
    const { choosers, tools, teach, options, about, side, below } = this.places;
    const menu = button(t("page.menu"), () => (menu.ariaExpanded = String(menu.ariaExpanded !== "true")), {
      class: "menu",
      "aria-expanded": "false",
      "aria-controls": "tools",
    });
    menu.append(icon("M4 7h16M4 12h16M4 17h16"));
    insertByRank(tools, teach.element, 30);
    insertByRank(tools, options.element, 40);
    teach.panel.onclick = () => teach.panel.hidePopover();
    this.addEventListener("view", () => (menu.ariaExpanded = "false"));

    this.element.setAttribute("panels", DEFAULT_PANELS.join(" "));
    this.element.append(side);
    this.#stage.append(about, this.element, below);
    document.body.append(
      h("header", {}, h("h1", {}, t("page.title")), menu, choosers, tools),
      h("main", {}, this.#notice, this.#viewArea, this.#stage),
    );
    new MutationObserver(() => this.changed()).observe(this.element, { attributes: true });
    // The player's keys work without a click on it first.
    addEventListener("keydown", (event) => {
      if (!this.#stage.hidden && !event.composedPath().includes(this.element)) this.player.press(event);
    });
  }

  /** The puzzle on show. Its givens may clash. */
  get puzzle() {
    this.player.sync();
    return /** @type {Puzzle} */ (this.player.puzzle);
  }

  /** What to call the puzzle on show. */
  get title() {
    const preset = presetOf(this.puzzle);
    return this.name || (preset ? t(`preset.${preset.id}`) : t("page.ownPuzzle", { size: this.puzzle.size }));
  }

  /** The panels that are switched on: the element's, then the page's. */
  get panels() {
    this.player.sync();
    return [...this.player.settings.panels, ...this.pagePanels];
  }

  set panels(names) {
    this.pagePanels = new Set(names.filter((name) => this.offeredPanels.has(name)));
    this.player.setAttributes({ panels: names.filter((name) => !this.pagePanels.has(name)).join(" ") });
    this.changed();
  }

  /**
   * Shows a puzzle from its start, paused.
   * @param {Puzzle} puzzle
   * @param {import("../../player/dom.js").Attributes} [attributes] More of the element's attributes to set.
   */
  load(puzzle, attributes = {}) {
    const text = writePlain(puzzle);
    const usual = String(readPlain(text).symbols) === String(puzzle.symbols);
    this.name = puzzle.name ?? "";
    this.notify("");
    // The range goes with the puzzle before, and so do the settings that a preset brought with it.
    const { speed, all } = this.player.settings;
    const preset = this.player.puzzle && presetOf(this.player.puzzle);
    const cleared = {
      ...{ from: false, to: false, duration: false },
      ...(preset?.speed === speed && { speed: false }),
      ...(preset?.all === all && { all: false }),
    };
    this.player.setAttributes({ ...cleared, ...attributes, puzzle: text, symbols: !usual && puzzle.symbols.join(" ") });
    this.player.playback?.pause();
    this.player.playback?.restart();
    this.changed();
  }

  changed() {
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Calls a listener now, and after every change.
   * @param {() => void} listener
   */
  watch(listener) {
    this.addEventListener("change", listener);
    listener();
  }

  /**
   * Adds a button to the header.
   * @param {"choosers" | "tools" | "teach"} place
   * @param {number} rank Lower comes first.
   * @param {string} text
   * @param {() => unknown} action
   */
  addTool(place, rank, text, action) {
    const tool = button(text, action);
    insertByRank(place === "teach" ? this.places.teach.panel : this.places[place], tool, rank);
    return tool;
  }

  /** @param {string} message Shown above everything until it is dismissed. An empty one clears it. */
  notify(message) {
    this.#notice.replaceChildren(...(message ? [h("p", {}, message), closeButton(() => this.notify(""))] : []));
  }

  /** Where the player stands, or the step that it is on its way to. */
  get step() {
    const { playback } = this.player;
    const seeking = playback?.seeking ?? Infinity;
    return seeking < Infinity ? seeking : (playback?.position ?? 0);
  }

  /** Pauses the player before it goes out of reach. A seek to a step goes on, but one that may never end stops. */
  hold() {
    const { playback } = this.player;
    if (playback?.seeking === Infinity) playback.stop();
    else playback?.pause();
  }

  /** @param {View} view */
  openView(view) {
    this.closeView();
    this.#focusBeforeView = document.activeElement;
    this.hold();
    const title = h("h2", { tabindex: -1 }, view.title);
    const leave = button(t("page.leave"), () => this.closeView());
    this.#viewArea.replaceChildren(h("div", { class: "heading" }, title, leave), view.element);
    this.#setView(view);
    title.focus();
  }

  closeView() {
    const { view } = this;
    if (!view) return;
    this.#viewArea.replaceChildren();
    this.#setView(null);
    view.closed?.();
    const before = this.#focusBeforeView;
    (before instanceof HTMLElement && before.checkVisibility() ? before : this.element).focus();
  }

  /** @param {View | null} view */
  #setView(view) {
    this.view = view;
    this.#viewArea.hidden = !view;
    this.#viewArea.ariaLabel = view?.title ?? null;
    this.#stage.hidden = Boolean(view && !view.withPlayer);
    document.body.dataset.view = view?.name ?? "";
    this.dispatchEvent(new Event("view"));
    this.changed();
  }
}

/**
 * In the document's order, and not by a style, so that the Tab key follows it.
 * @param {HTMLElement} parent
 * @param {HTMLElement} child
 * @param {number} rank
 */
export function insertByRank(parent, child, rank) {
  child.dataset.rank = String(rank);
  const later = [...parent.children].find((other) => Number(other.getAttribute("data-rank")) > rank);
  parent.insertBefore(child, later ?? null);
}
