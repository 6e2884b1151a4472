// What the page offers around the player. Each is a function that adds itself to the app.
import { addPuzzleMenu } from "./puzzle-menu.js";
import { addVerdict } from "./watch/verdict.js";

/** @type {((app: import("./shell/app.js").App) => void)[]} */
export const FEATURES = [
  // Watching
  addVerdict,

  // Bringing a puzzle
  addPuzzleMenu,

  // Sharing

  // Teaching
];
