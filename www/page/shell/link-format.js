// The page's address, format 1, which docs/links.md promises to keep: #v=1&puzzle=…&step=…
import { failure } from "../../engine/arguments.js";
import { openSearch, readPlain } from "../../engine/search.js";
import { h } from "../../player/dom.js";
import { readSettings } from "../../player/settings.js";

const VERSION = "1";
/** The element's attributes that a link carries under the same names, apart from the puzzle and the panels. */
const VALUES = ["symbols", "method", "order", "speed", "duration", "from", "to", "lang", "theme"];
const SWITCHES = ["all", "skip-rejects", "loop"];

/**
 * @param {string} name
 * @param {string} value
 */
export const badLinkValue = (name, value) => failure("link-value", `${name} cannot be ${value}.`, { name, value });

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
 * Reads and checks what follows the # of an address. Fields that it does not know are left for others.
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
  const puzzle = readPlain(settings.text, settings.symbols);
  // Validation takes any givens, so only the order can be refused here.
  openSearch(puzzle, { method: "validate", order: settings.order }).free();

  const step = fields.get("step");
  if (step !== null && !/^\d+$/.test(step)) throw badLinkValue("step", step);
  const panels = fields.has("panels") ? (fields.get("panels")?.match(/\S+/g) ?? []) : null;
  return { fields, isOn, attributes, puzzle, panels, step: step === null ? settings.from : Number(step) };
}
