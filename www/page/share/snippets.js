// What to paste elsewhere: the tag and the iframe, written from a player as it stands.
import { translationFor } from "../../messages/languages.js";
import { playerOf } from "../../player/element.js";
import { PANELS } from "../../player/settings.js";
import { fieldsOf, wordFieldsOf } from "../shell/link-format.js";

/** @type {Record<string, string>} A line break is escaped too, as a blank line would end the HTML in Markdown. */
const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\n": "&#10;" };

/** @param {string} text Made safe as the text or an attribute of HTML and of XML, which has no control characters. */
export const escapeMarkup = (text) =>
  text.replace(/[&<>"\n]/g, (character) => ENTITIES[character]).replace(/[\p{Cc}\uFFFE\uFFFF]/gu, " ");

/** @param {import("../../player/dom.js").Attributes} attributes */
export const writeAttributes = (attributes) =>
  Object.entries(attributes)
    .filter(([, value]) => value !== false && value !== undefined)
    .map(([name, value]) => (value === true ? ` ${name}` : ` ${name}="${escapeMarkup(String(value))}"`))
    .join("");

/** @param {Element} element Its panels, unless they are those that the element shows anyway. */
function chosenPanels(element) {
  const { panels } = playerOf(element).settings;
  return String(panels.toSorted()) === String(PANELS.slice(0, 3).sort()) ? undefined : panels.join(" ");
}

/** @param {Element} element */
export function elementMarkup(element) {
  const { notes, messages } = playerOf(element).settings;
  /** @type {import("../../player/dom.js").Attributes} */
  const attributes = {};
  for (const name of [...fieldsOf(element).keys(), "autoplay"]) {
    if (element.hasAttribute(name)) attributes[name] = element.getAttribute(name) || true;
  }
  /** @type {(name: string) => (entry: [string | number, string]) => string} */
  const child =
    (name) =>
    ([key, text]) =>
      `\n  <span${writeAttributes({ [name]: key })}>${escapeMarkup(text)}</span>`;
  const children = [...[...notes].map(child("data-step")), ...Object.entries(messages).map(child("data-message"))];
  const opening = `<sudoku-steps${writeAttributes({ ...attributes, panels: chosenPanels(element) })}>`;
  return `${opening}${children.join("")}${children.length ? "\n" : ""}</sudoku-steps>`;
}

/**
 * @param {Element} element
 * @param {URL | null} page Where the scripts are published. Null for the folder of the post itself.
 */
export function tagSnippet(element, page) {
  const code = translationFor(element.getAttribute("lang") ?? "");
  const files = ["sudoku-steps.js", ...(code ? [`lang/${code}.js`] : [])];
  const scripts = files.map(
    (file) => `<script${writeAttributes({ src: page ? new URL(file, page).href : file })}></script>`,
  );
  return [...scripts, elementMarkup(element)].join("\n");
}

/**
 * @param {Element} element
 * @param {URL} page
 * @param {{ width: number, height: number, title: string }} frame
 */
export function iframeSnippet(element, page, frame) {
  const [fields, panels] = [fieldsOf(element), chosenPanels(element)];
  if (panels !== undefined) fields.set("panels", panels);
  if (element.hasAttribute("autoplay")) fields.set("autoplay", "1");
  for (const [name, text] of wordFieldsOf(playerOf(element).settings)) fields.set(name, text);
  const src = `${new URL("player.html", page)}#${fields}`;
  return `<iframe${writeAttributes({ src, ...frame, loading: "lazy", style: "max-width:100%;border:0" })}></iframe>`;
}
