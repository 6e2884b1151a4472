// Opens and closes the view that the state names, such as the editor or the race, and loads its script first.
import { h, setAttributes } from "../../player/api.js";
import { NO_VIEW, viewOf } from "../state.js";
import { t } from "./text.js";
import { button } from "./widgets.js";
/** @import { Changes, ViewField } from "../state.js" */
/** @import { App } from "./app.js" */

/**
 * @typedef {object} View
 * @property {string} title
 * @property {string} [name] It shows as `data-view` on the body, for styles. By default it is the name of its field.
 * @property {HTMLElement} [element]
 * @property {boolean} [withPlayer] Whether the player stays, below the view.
 * @property {() => void} [shown] Called once it is in the document.
 * @property {import("./keys.js").KeyHandler} [press] Hears keys before anything else does.
 * @property {() => Changes} [leave] What to change when the viewer leaves it, other than by the browser's Back.
 * @property {() => { changes?: Changes, source?: Recording, linkOnly?: boolean }} [share] What Share should change in
 *   the state, the recording to export in place of the method's run, and whether to offer nothing but the link.
 */

/**
 * @typedef {Required<import("../../player/api.js").Source> & { describe: (position: number,
 *   step: import("../../engine/types.js").Step, t: typeof import("./text.js").t) => { lead: string, detail: string, line: number } }} Recording
 */

/**
 * A view's script. `open` reads what to show from the state, and `closed` is aborted when the view closes.
 * To stay closed it returns nothing, having said why.
 * @typedef {{ open: (app: App, closed: AbortSignal) => View | void | Promise<View | void> }} ViewModule
 */

export class Views {
  /** @type {View | null} Null while there is none, and while one is loading. */
  current = null;
  /** @type {Map<ViewField, () => Promise<ViewModule>>} */
  #loaders = new Map();
  /** @type {{ field: ViewField, closing: AbortController, opener: Element | null } | null} */
  #opened = null;
  /** @type {Promise<unknown> | undefined} */
  #awaited;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    app.addEventListener("change", () => this.#follow());
    app.keys.add("view", (event) => this.current?.press?.(event));
    app.keys.add("page", ({ key }) => {
      const leaves = key === "Escape" && this.current && !this.current.withPlayer;
      if (leaves) app.go();
      return leaves;
    });
  }

  /**
   * @param {ViewField} field The view is open while the state has this field.
   * @param {() => Promise<ViewModule>} load
   */
  add(field, load) {
    this.#loaders.set(field, load);
  }

  /** @param {Promise<unknown>} promise No view is built before it has resolved. */
  waitFor(promise) {
    this.#awaited = promise;
  }

  /** Closes the view, and returns the changes that it asks for. */
  leave() {
    const changes = this.current?.leave?.();
    this.close();
    return changes;
  }

  close() {
    const opened = this.#opened;
    if (!opened) return;
    this.#opened = null;
    this.#mount(null);
    opened.closing.abort();
    const { opener } = opened;
    const visible = opener instanceof HTMLElement && opener.offsetParent;
    (visible ? opener : this.#app.element).focus({ preventScroll: true });
  }

  async #follow() {
    const app = this.#app;
    const field = viewOf(app.state);
    if (field === this.#opened?.field) return;
    this.close();
    const load = field && this.#loaders.get(field);
    if (!load) return;

    const closing = new AbortController();
    this.#opened = { field, closing, opener: document.activeElement };
    app.player.hold();
    const opening = load().then(async ({ open }) => {
      await this.#awaited;
      const view = !closing.signal.aborted && (await open(app, closing.signal));
      if (view && !closing.signal.aborted) this.#mount(view);
    });
    await app.whenLoaded(opening);
    if (!this.current && !closing.signal.aborted) app.set(NO_VIEW);
  }

  /** @param {View | null} view */
  #mount(view) {
    const { layout } = this.#app;
    this.current = view;
    layout.showMenu(false);
    layout.stage.hidden = Boolean(view && !view.withPlayer);
    document.body.dataset.view = view ? (view.name ?? this.#opened?.field) : "";
    setAttributes(layout.viewArea, { hidden: !view, "aria-label": view?.title }).replaceChildren();
    if (!view) return;
    const title = h("h2", { tabindex: -1 }, view.title);
    const leave = button(t("page.leave"), () => this.#app.go());
    layout.viewArea.append(h("div", { class: "heading" }, title, leave), view.element ?? "");
    title.focus();
    view.shown?.();
  }
}
