// The header, the notice and the stage, and the places where features put their parts.
import { h, icon } from "../../player/api.js";
import { label } from "./text.js";
import { button, closeButton, dropDown } from "./widgets.js";

export class Layout {
  #more = dropDown(label("page.more"));
  #options = dropDown(label("page.options"));
  #notice = h("div", { class: "notice", role: "alert" });
  #menu = button(label("page.menu"), () => this.showMenu(this.#menu.getAttribute("aria-expanded") !== "true"), {
    class: "menu",
    "aria-expanded": "false",
    "aria-controls": "tools",
  });

  places = {
    choosers: h("div", { class: "choosers" }),
    tools: h("div", { class: "tools", id: "tools" }),
    more: this.#more.panel,
    options: this.#options.panel,
    about: h("p", { class: "about" }),
    side: h("div", { slot: "side", class: "side" }),
    below: h("div", { class: "below" }),
  };
  viewArea = h("section", { class: "view", hidden: true });

  /** @param {HTMLElement} player It is on the stage already, and stays there. */
  constructor(player) {
    const { more, about, side, below } = this.places;
    this.#menu.append(icon("M4 7h16M4 12h16M4 17h16"));
    this.add("tools", 30, this.#more.element);
    this.add("tools", 40, this.#options.element);
    // Before the choice acts, so that it can move the focus on from the menu's button.
    more.addEventListener("click", () => this.#more.close(), { capture: true });
    player.append(side);
    this.stage = /** @type {HTMLElement} */ (player.parentElement);
    this.stage.before(this.#notice, this.viewArea);
    player.before(about);
    player.after(below);
  }

  showHeader() {
    const { choosers, tools } = this.places;
    document.body.prepend(h("header", {}, h("h1", {}, label("page.title")), this.#menu, choosers, tools));
  }

  /**
   * Puts a control in the header. The order is the document's, and not a style's, so that the Tab key follows it.
   * @template {HTMLElement} Control
   * @param {"choosers" | "tools" | "more" | "options"} place
   * @param {number} rank Lower comes first.
   * @param {Control} control
   */
  add(place, rank, control) {
    const parent = this.places[place];
    control.dataset.rank = String(rank);
    const later = [...parent.children].find((other) => Number(other.getAttribute("data-rank")) > rank);
    return parent.insertBefore(control, later ?? null);
  }

  /** @param {boolean} shown On a phone, the tools fold away behind one button. */
  showMenu(shown) {
    this.#menu.setAttribute("aria-expanded", String(shown));
  }

  /** @returns {boolean} Whether a drop-down was open. */
  closeDropDowns() {
    return [this.#more, this.#options].map((each) => each.close()).includes(true);
  }

  /** @type {(message: string, action?: HTMLElement, isProblem?: boolean) => void} */
  notify(message, action, isProblem = true) {
    this.#notice.classList.toggle("news", !isProblem);
    this.#notice.replaceChildren(
      ...(message ? [h("p", {}, message), action ?? "", closeButton(() => this.notify(""))] : []),
    );
  }
}
