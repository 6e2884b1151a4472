import { paletteRules } from "./palette.js";
import rules from "./player.css";

/** @type {CSSStyleSheet | undefined} */
let sheet;

/**
 * Gives an element an open shadow root with the player's styles. A constructed sheet passes any content policy.
 * @param {HTMLElement} host
 */
export function attachStyledShadow(host) {
  if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(rules + paletteRules(".frame"));
  const root = host.attachShadow({ mode: "open", delegatesFocus: true });
  root.adoptedStyleSheets = [sheet];
  return root;
}
