import { addMessages } from "../page.js";

addMessages({
  "edit.title": "Editor",
  "edit.hint": "Each symbol fills a cell and moves on. Space leaves a blank, Enter ends the row, and Backspace erases.",
  "edit.clues": "{count} clues.",
  "edit.clues.one": "{count} clue.",
  "edit.redo": "Redo",
  "edit.symbols": "Symbols",
  "edit.copyPuzzle": "Copy the puzzle",
  "edit.copySolution": "Copy the solution",
  "edit.copySome": "Copy one solution",
  "edit.asLine": "As a line",
  "edit.asGrid": "As a grid",
  "edit.unkept": "The browser would not store this draft. Only the page's address holds it, while the editor is open.",
  "edit.full": "That was the last cell, so the extra key was left out. Choose a cell to change it.",
  "edit.backToDraft": "Back to your draft",
  "edit.fromShown": "Start from {name}",
});
