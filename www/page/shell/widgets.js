// The page's buttons, fields, menus and dialogs.
import { h, icon } from "../../player/dom.js";
import { t } from "../text.js";

export const chevron = () => icon("M7 10l5 5 5-5");

/**
 * @param {string} text
 * @param {() => unknown} action
 * @param {import("../../player/dom.js").Attributes} [attributes] `class: "primary"` makes it stand out.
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
 * @param {string} text
 * @param {(checked: boolean) => void} change
 * @returns {[HTMLLabelElement, HTMLInputElement]}
 */
export function checkbox(text, change) {
  const box = h("input", { type: "checkbox" });
  box.onchange = () => change(box.checked);
  return [h("label", { class: "check" }, box, text), box];
}

/**
 * @param {[value: string, text: string][]} choices
 * @param {(value: string) => void} [change]
 */
export function select(choices, change) {
  const element = h("select", {}, ...choices.map(([value, text]) => h("option", { value }, text)));
  element.onchange = () => change?.(element.value);
  return element;
}

/**
 * @param {string} text
 * @param {HTMLElement} control
 */
export const field = (text, control) => h("label", { class: "field" }, h("span", {}, text), control);

/**
 * A button with a panel that drops down from it, and closes on Escape or a click elsewhere.
 * @param {string} text
 */
export function dropDown(text) {
  const panel = h("div", { class: "drop-down", popover: "auto" });
  const opener = h("button", { type: "button" }, text, chevron());
  opener.popoverTargetElement = panel;
  panel.addEventListener("beforetoggle", () => {
    const { right, bottom } = opener.getBoundingClientRect();
    panel.style.setProperty("--right", `${document.documentElement.clientWidth - right}px`);
    panel.style.setProperty("--top", `${bottom + 4}px`);
  });
  return { element: h("div", {}, opener, panel), panel };
}

/**
 * A modal dialog, in the document and closed. Open it with `showModal()`.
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
