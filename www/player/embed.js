// dist/sudoku-steps.js: defines the element. It is safe to load twice, and on a server.
import { SudokuSteps } from "./element.js";

if (globalThis.customElements && !customElements.get("sudoku-steps")) {
  customElements.define("sudoku-steps", SudokuSteps);
}
