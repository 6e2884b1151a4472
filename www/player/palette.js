// The colours, for the board, the timeline and exports alike. A page can set each as --sudoku-NAME.

/** @type {(colour: string, percent: number) => string} */
const faded = (colour, percent) => `color-mix(in srgb,${colour} ${percent}%,Canvas)`;

/** For each: light, dark, and the colour that stands in when colours are forced. */
export const PALETTE = {
  background: ["#fbfaf7", "#14171d", "Canvas"],
  paper: ["#ffffff", "#1d222b", "Canvas"],
  ink: ["#1b2333", "#eceff4", "CanvasText"],
  muted: ["#5b6474", "#a3adbd", "CanvasText"],
  line: ["#d3d8e0", "#3b4351", "GrayText"],
  placed: ["#1d5fc4", "#82b4ff", "LinkText"],
  "placed-tint": ["#e9f1fd", "#22334f", faded("LinkText", 12)],
  fail: ["#b93a08", "#ff9a62", "CanvasText"],
  "fail-tint": ["#fdece1", "#402c24", faded("CanvasText", 12)],
  guess: ["#8239bd", "#d0a3ff", "LinkText"],
  solved: ["#14753c", "#63d693", "CanvasText"],
  "solved-tint": ["#e8f6ec", "#1c3429", "Canvas"],
  doomed: ["#8a5a1b", "#e0b678", "GrayText"],
  "doomed-bar": ["#c98f45", "#9a6420", faded("CanvasText", 55)],
  erased: ["#dbb489", "#7d6240", faded("CanvasText", 40)],
  "erased-tint": ["#f1e1cd", "#54452f", faded("CanvasText", 25)],
  standing: ["#7fa9e8", "#3567b3", faded("LinkText", 55)],
  "standing-tint": ["#c5d8f5", "#2c4468", faded("LinkText", 25)],
  future: ["#d2d7df", "#475061", faded("CanvasText", 20)],
  "future-tint": ["#e3e6ec", "#343b48", faded("CanvasText", 12)],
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
