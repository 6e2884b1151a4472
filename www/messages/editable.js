// The words for typing a puzzle in and for its verdict, which the page and sudoku-steps-full.js have.
export default {
  "verdict.checking": "Checking…",
  "verdict.clash": "The givens clash.",
  "verdict.none": "No solution.",
  "verdict.unique": "One solution.",
  "verdict.many": "Several solutions.",
  "verdict.unknown": "Too hard to tell how many solutions.",

  "edit.pad": "Pad",
  "edit.blank": "Blank",
  "edit.left": "Move left",
  "edit.right": "Move right",
  "edit.up": "Move up",
  "edit.down": "Move down",
  "edit.undo": "Undo",
  "edit.clear": "Clear",
  "edit.invite": "Pick a cell, then type or paste.",
  "edit.tooLong": "That text is too long to be one puzzle.",
};
