// The state as a link, and back: #v=1&puzzle=…&step=… This is format 1, which docs/links.md promises to keep.
// It needs no engine, so that the bare player page can read a link too.
import { failure } from "../../engine/arguments.js";
import { h, readSettings } from "../../player/api.js";
import { FIELDS, FIRST_STATE, SWITCHES, merged } from "../state.js";
import { attributesOf } from "./player-state.js";
/** @import { State } from "../state.js" */

const VERSION = "1";

/** @type {(name: string, value: string) => import("../../engine/types.js").Failure} */
export const badLinkValue = (name, value) => failure("link-value", `${name} cannot be ${value}.`, { name, value });

/**
 * What follows the # in a link to this state.
 * @param {State} state
 */
export function writeLink(state) {
  const fields = new URLSearchParams({ v: VERSION });
  for (const name of FIELDS) if (state[name] !== undefined) fields.set(name, state[name]);
  for (const [step, text] of Object.entries(state.notes)) fields.set(`note.${step}`, text);
  for (const [key, text] of Object.entries(state.messages)) fields.set(`message.${key}`, text);
  return String(fields);
}

/**
 * Reads and checks what follows the # of an address. The puzzle and the features' own fields are left for others to check.
 * @param {string} hash
 * @returns {State}
 * @throws {import("../../engine/types.js").Failure}
 */
export function readLink(hash) {
  const fields = new URLSearchParams(hash.replace(/^#/, ""));
  const version = fields.get("v") ?? "";
  if (version !== VERSION) throw failure("link-version", `The link's format is not ${VERSION}.`, { version });
  if (!fields.get("puzzle")?.trim()) throw failure("link-empty", "The link names no puzzle.");

  /** @type {(name: string, text: string) => number} */
  const position = (name, text) => {
    if (!/^\d{1,15}$/.test(text)) throw badLinkValue(name, text);
    return Number(text);
  };
  const values = FIELDS.map((name) => {
    const text = fields.get(name);
    if (text === null) return [name, null];
    if (name === "step") return [name, position(name, text)];
    if (!SWITCHES.includes(name)) return [name, text];
    if (text !== "0" && text !== "1") throw badLinkValue(name, text);
    return [name, text === "1"];
  });
  const prefixed = (/** @type {string} */ prefix) =>
    [...fields].filter(([name]) => name.startsWith(prefix)).map(([name, text]) => [name.slice(prefix.length), text]);
  const state = merged(FIRST_STATE, {
    ...Object.fromEntries(values),
    notes: Object.fromEntries(prefixed("note.").map(([step, text]) => [position("note", step), text])),
    messages: Object.fromEntries(prefixed("message.")),
  });

  const { error } = readSettings(h("div", attributesOf(state)));
  if (error) throw badLinkValue(error.details.name, error.details.value);
  return state;
}
