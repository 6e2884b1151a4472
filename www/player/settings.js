// What an author wrote, in the element's attributes and children, checked and typed.
import { failure } from "../engine/arguments.js";
import { METHODS } from "./methods.js";
/** @import { Method, Unit } from "../engine/types.js" */

export const STARTER = "3......2....1..4";
export const PANELS = ["controls", "caption", "timeline", "code", "stack", "counts"];
/** Children that are no part of the puzzle: notes, messages and slotted content. */
const ASIDE = "[data-step],[data-message],[slot]";

/** @typedef {ReturnType<typeof readSettings>} Settings */

/**
 * Never throws: a bad attribute keeps its default, and the first one is reported as `error`.
 * @param {Element} element
 */
export function readSettings(element) {
  /** @type {import("../engine/types.js").Failure[]} */
  const errors = [];
  const words = (/** @type {string} */ name) => element.getAttribute(name)?.match(/\S+/g) ?? [];

  /** @type {(name: string, value: string, allowed: string) => undefined} */
  const refuse = (name, value, allowed) => {
    const message = `The attribute ${name} can't be "${value}". It takes: ${allowed}.`;
    errors.push(failure("bad-attribute", message, { name, value, allowed }));
  };

  /** @type {(name: string, allowed: string[]) => string} The first is the default. */
  const choice = (name, allowed) => {
    const value = words(name).join(" ") || allowed[0];
    return allowed.includes(value) ? value : (refuse(name, value, allowed.join(", ")) ?? allowed[0]);
  };

  /** @type {(name: string, allowed: string, valid: (value: number) => boolean, source?: Element) => number | undefined} */
  const number = (name, allowed, valid, source = element) => {
    const text = source.getAttribute(name)?.trim();
    if (!text) return undefined;
    const value = name === "speed" && text === "max" ? Infinity : Number(text);
    return valid(value) ? value : refuse(name, text, allowed);
  };

  /** @type {(name: string, source?: Element) => number | undefined} */
  const position = (name, source) => number(name, "0, 1, 2…", (value) => Number.isInteger(value) && value >= 0, source);

  /** @type {Map<number, string>} */
  const notes = new Map();
  for (const note of element.querySelectorAll("[data-step]")) {
    notes.set(position("data-step", note) ?? 0, note.textContent.trim());
  }
  /** @type {import("../messages/catalogue.js").Messages} */
  const messages = {};
  for (const message of element.querySelectorAll("[data-message]")) {
    messages[message.getAttribute("data-message") ?? ""] = message.textContent.trim();
  }
  const panels = element.hasAttribute("panels") ? words("panels") : PANELS.slice(0, 3);
  for (const panel of panels) if (!PANELS.includes(panel)) refuse("panels", panel, PANELS.join(", "));

  const block = element.querySelector(`pre:not(${ASIDE},:scope :is(${ASIDE}) *)`);
  const settings = {
    text: element.getAttribute("puzzle")?.trim() || ownText(block ?? element).trim() || STARTER,
    symbols: words("symbols"),
    method: /** @type {Method} */ (choice("method", Object.keys(METHODS))),
    all: element.hasAttribute("all"),
    order: /** @type {Unit[] | undefined} */ (words("order").length ? words("order") : undefined),
    speed: number("speed", "0.5, 1, 2…, max", (value) => value > 0) ?? 1,
    duration: number("duration", "0.5, 1, 2…", (value) => value > 0 && value < Infinity),
    skipRejects: element.hasAttribute("skip-rejects"),
    autoplay: element.hasAttribute("autoplay"),
    loop: element.hasAttribute("loop"),
    from: position("from") ?? 0,
    to: position("to") ?? Infinity,
    theme: choice("theme", ["auto", "light", "dark"]),
    panels,
    notes,
    messages,
  };
  if (settings.to < settings.from) refuse("to", String(settings.to), `${settings.from}, ${settings.from + 1}…`);
  return { ...settings, error: errors.at(0) };
}

/**
 * The text of a node, without what is set aside. Blog engines end lines with <br> or <p>.
 * @param {Node} node
 * @returns {string}
 */
function ownText(node) {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element)) return "";
  const children = [...node.childNodes].filter((child) => !(child instanceof Element && child.matches(ASIDE)));
  return children.map(ownText).join("") + (node.matches("br,p,div") ? "\n" : "");
}
