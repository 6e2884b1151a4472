// The page's buttons, fields, menus and dialogs.
import { h, icon } from "../../player/api.js";
import { t } from "./text.js";

export const chevron = () => icon("M7 10l5 5 5-5");

/**
 * @param {string | Node} text
 * @param {() => unknown} action
 * @param {import("../../player/api.js").Attributes} [attributes] `class: "primary"` makes it stand out.
 */
export function button(text, action, attributes = {}) {
  const element = h("button", { type: "button", ...attributes }, text);
  element.onclick = action;
  return element;
}

/** @param {() => unknown} action */
export function closeButton(action) {
  const element = button("", action, { class: "close", "aria-label": t("page.close") });
  element.append(icon("M6 6l12 12M18 6L6 18"));
  return element;
}

/**
 * @param {string | Node} text
 * @param {(checked: boolean) => void} change
 * @returns {[HTMLLabelElement, HTMLInputElement]}
 */
export function checkbox(text, change) {
  const box = h("input", { type: "checkbox" });
  box.onchange = () => change(box.checked);
  return [h("label", { class: "check" }, box, text), box];
}

/**
 * @param {[value: string, text: string | Node][]} choices
 * @param {(value: string) => void} [change]
 */
export function select(choices, change) {
  const element = h("select", {}, ...choices.map(([value, text]) => h("option", { value }, text)));
  element.onchange = () => change?.(element.value);
  return element;
}

/**
 * @param {string | Node} text
 * @param {HTMLElement} control
 */
export const field = (text, control) => h("label", { class: "field" }, h("span", {}, text), control);

/**
 * A button with a panel that drops down from it, and closes on a click or the focus elsewhere.
 * @param {Node} text
 */
export function dropDown(text) {
  const panel = h("div", { class: "drop-down", hidden: true });
  const opener = button(text, () => show(Boolean(panel.hidden)), { "aria-expanded": "false", class: "opens" });
  opener.append(chevron());
  const element = h("div", {}, opener, panel);

  /** @param {boolean} shown */
  function show(shown) {
    const { right, bottom } = opener.getBoundingClientRect();
    panel.style.setProperty("--right", `${document.documentElement.clientWidth - right}px`);
    panel.style.setProperty("--top", `${bottom + 4}px`);
    panel.hidden = !shown;
    opener.setAttribute("aria-expanded", String(shown));
  }

  /** @returns {boolean} Whether it was open. */
  function close() {
    if (panel.hidden) return false;
    if (panel.contains(document.activeElement)) opener.focus();
    show(false);
    return true;
  }

  for (const type of ["pointerdown", "focusin"]) {
    addEventListener(type, (event) => panel.hidden || event.composedPath().includes(element) || show(false));
  }
  return { element, panel, close };
}

/** @type {(sizes: number[]) => [string, string][]} */
export const sizeChoices = (sizes) => sizes.map((size) => [String(size), t("page.square", { size })]);

/**
 * A modal dialog, in the document and closed. Open it with `showOnce`, or with `showModal()` to keep it.
 * @param {string} title
 * @param {(Node | string)[]} content
 */
export function dialog(title, ...content) {
  const element = h("dialog", { "aria-label": title });
  const heading = h(
    "div",
    { class: "heading" },
    h("h2", {}, title),
    closeButton(() => element.close()),
  );
  element.append(heading, ...content);
  document.body.append(element);
  return element;
}

/**
 * Opens a dialog, and takes it out of the document when it closes.
 * @param {HTMLDialogElement} element
 */
export function showOnce(element) {
  element.addEventListener("close", () => element.remove());
  element.showModal();
}
