// The page's address, format 1, which docs/links.md promises to keep: #v=1&puzzle=…&step=…
// It needs no engine, so that the bare player page can read a link too.
import { failure } from "../../engine/arguments.js";
import { h } from "../../player/dom.js";
import { readSettings } from "../../player/settings.js";

const VERSION = "1";
/** The element's attributes that a link carries under the same names, apart from the puzzle and the panels. */
const VALUES = ["symbols", "method", "order", "speed", "duration", "from", "to", "lang", "theme"];
const SWITCHES = ["all", "skip-rejects", "loop"];
/** The fields note.STEP and message.KEY stand for the element's children with these attributes. */
const WORDS = { note: "data-step", message: "data-message" };

/**
 * @param {string} name
 * @param {string} value
 */
export const badLinkValue = (name, value) => failure("link-value", `${name} cannot be ${value}.`, { name, value });

/**
 * An author's note for a step, or replacement for a message, as a child for the element.
 * @param {keyof typeof WORDS} kind
 * @param {string} key
 * @param {string} text
 */
export const wordsChild = (kind, key, text) => h("span", { [WORDS[kind]]: key }, text);

/**
 * The start of a link's fields: the version, and an element's settings.
 * @param {Element} element
 */
export function fieldsOf(element) {
  const fields = new URLSearchParams({ v: VERSION, puzzle: element.getAttribute("puzzle") ?? "" });
  for (const name of VALUES) if (element.hasAttribute(name)) fields.set(name, element.getAttribute(name) ?? "");
  for (const name of SWITCHES) if (element.hasAttribute(name)) fields.set(name, "1");
  return fields;
}

/**
 * The end of a link's fields: an author's own words.
 * @param {Pick<import("../../player/settings.js").Settings, "notes" | "messages">} settings
 */
export const wordFieldsOf = ({ notes, messages }) => [
  ...[...notes].map(([step, text]) => [`note.${step}`, text]),
  ...Object.entries(messages).map(([key, text]) => [`message.${key}`, text]),
];

/**
 * Reads and checks what follows the # of an address, all but the puzzle. Fields that it does not know are left for others.
 * @param {string} hash
 * @throws {import("../../engine/types.js").Failure}
 */
export function readLink(hash) {
  const fields = new URLSearchParams(hash.replace(/^#/, ""));
  const version = fields.get("v") ?? "";
  if (version !== VERSION) throw failure("link-version", `The link's format is not ${VERSION}.`, { version });
  if (!fields.get("puzzle")?.trim()) throw failure("link-empty", "The link names no puzzle.");

  const isOn = (/** @type {string} */ name) => {
    const value = fields.get(name) ?? "0";
    if (value !== "0" && value !== "1") throw badLinkValue(name, value);
    return value === "1";
  };
  /** @type {import("../../player/dom.js").Attributes} */
  const attributes = {};
  for (const name of ["puzzle", ...VALUES]) attributes[name] = fields.get(name) ?? false;
  for (const name of SWITCHES) attributes[name] = isOn(name);

  const settings = readSettings(h("div", attributes));
  if (settings.error) throw badLinkValue(settings.error.details.name, settings.error.details.value);

  /** @type {(name: string, text: string) => number} */
  const position = (name, text) => {
    if (!/^\d{1,15}$/.test(text)) throw badLinkValue(name, text);
    return Number(text);
  };
  const words = [...fields].flatMap(([name, text]) => {
    const [, kind, key] = name.match(/^(note|message)\.(.*)/) ?? [];
    if (kind === "note") return wordsChild(kind, String(position(kind, key)), text);
    return kind === "message" ? wordsChild(kind, key, text) : [];
  });
  const step = fields.has("step") ? position("step", fields.get("step") ?? "") : settings.from;
  const panels = fields.has("panels") ? (fields.get("panels")?.match(/\S+/g) ?? []) : null;
  return { fields, isOn, attributes, settings, words, panels, step, autoplay: isOn("autoplay") };
}
