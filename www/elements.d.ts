interface HTMLElementTagNameMap {
  "sudoku-steps": import("./player/element.js").SudokuSteps;
}
