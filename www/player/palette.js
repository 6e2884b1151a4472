// The colours, for the board, the timeline and exports alike. A page can set each as --sudoku-NAME.

/** For each: light, dark, and the system colour that stands in when colours are forced. */
export const PALETTE = {
  background: ["#fbfaf7", "#14171d", "Canvas"],
  paper: ["#ffffff", "#1d222b", "Canvas"],
  ink: ["#1b2333", "#eceff4", "CanvasText"],
  muted: ["#5b6474", "#a3adbd", "CanvasText"],
  line: ["#d3d8e0", "#3b4351", "GrayText"],
  placed: ["#1d5fc4", "#82b4ff", "LinkText"],
  "placed-tint": ["#e9f1fd", "#22334f", "Canvas"],
  fail: ["#b93a08", "#ff9a62", "CanvasText"],
  "fail-tint": ["#fdece1", "#402c24", "Canvas"],
  guess: ["#8239bd", "#d0a3ff", "LinkText"],
  solved: ["#14753c", "#63d693", "CanvasText"],
  "solved-tint": ["#e8f6ec", "#1c3429", "Canvas"],
  doomed: ["#8a5a1b", "#e0b678", "GrayText"],
  "doomed-bar": ["#c98f45", "#9a6420", "GrayText"],
  erased: ["#dbb489", "#7d6240", "GrayText"],
  "erased-tint": ["#f1e1cd", "#443a2c", "GrayText"],
  standing: ["#7fa9e8", "#3567b3", "Highlight"],
  "standing-tint": ["#c5d8f5", "#2c4468", "Highlight"],
  future: ["#d2d7df", "#3b4351", "GrayText"],
  "future-tint": ["#e3e6ec", "#2b313c", "GrayText"],
  strip: ["#f2f3f7", "#1d222b", "Canvas"],
};

/** @typedef {keyof typeof PALETTE} Colour */

/** @param {string} colour */
export const cssColour = (colour) => `var(--_${colour})`;

/**
 * The style rules that define the colours.
 * @param {string} selector
 */
export function paletteRules(selector) {
  let [themed, forced] = ["", ""];
  for (const [name, [light, dark, system]] of Object.entries(PALETTE)) {
    themed += `--_${name}:var(--sudoku-${name},light-dark(${light},${dark}));`;
    forced += `--_${name}:${system};`;
  }
  return `${selector}{${themed}}@media (forced-colors:active){${selector}{${forced}}}`;
}
