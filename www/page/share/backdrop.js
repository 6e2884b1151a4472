import { PALETTE } from "../../player/palette.js";

/**
 * The style of a document that holds only a player: the bare player page, and an offline copy.
 * @param {string} theme
 */
export function backdropRules(theme) {
  const themed = (/** @type {string[]} */ [light, dark]) => `light-dark(${light},${dark})`;
  return (
    `html{color-scheme:${theme === "auto" ? "light dark" : theme};font-family:system-ui,sans-serif;` +
    `background:${themed(PALETTE.background)};color:${themed(PALETTE.ink)}}` +
    "body{margin:0}main>p{margin:1em;overflow-wrap:anywhere}"
  );
}
