import { addMessages } from "../page.js";

addMessages({
  "sheet.print": "Print",
  "sheet.hint": "Two pages, on A4 or Letter, either way up. The second is the answer key.",
  "sheet.otherMethod": "This method has no worksheet. This one traces backtracking.",
  "sheet.clash": "The givens clash, so there is no search to trace. Choose another puzzle.",
  "sheet.task": "{method} by hand: {name}",
  "sheet.key": "Answer key. {method}: {name}",
  "sheet.name": "Name:",
  "sheet.whole": "The whole search takes {count} steps.",
  "sheet.whole.one": "The whole search takes one step.",
  "sheet.part": "These are the first {count} steps of a longer search.",
  "sheet.how": "Write one step in each row, and keep the grid up to date in pencil. The first is done for you.",
  "sheet.rule.backtracking": "Take the first empty cell, in reading order.",
  "sheet.rule.fewest-candidates": "Take the empty cell in which the fewest digits fit. In a tie, take the first.",
  "sheet.rule.try":
    "Try {least} to {greatest} in turn. Check the {first}, the {second}, then the {third}, and name the first clash, " +
    "as in “clash in {first}”. If there is none, write “place” and go to rule 1.",
  "sheet.rule.back":
    "When a cell has no digit left, “erase” the latest digit placed, and try the next one there. " +
    "With nothing to erase, write “nothing left”.",
  "sheet.rule.cell.reading": "Take the first empty cell, in reading order.",
  "sheet.rule.cell.mrv": "Take the empty cell with the smallest domain (MRV). In a tie, take the first.",
  "sheet.rule.cell.mrv-degree":
    "Take the empty cell with the smallest domain (MRV). In a tie, take the one with the most empty peers, then the first.",
  "sheet.rule.digit.rising": "“Place” the lowest digit of its domain (its pencil marks) that you have not tried there.",
  "sheet.rule.digit.lcv":
    "“Place” the untried digit of its domain that the fewest peers have (LCV). In a tie, take the lowest.",
  "sheet.rule.prune":
    "“Prune” that digit from each peer that has it, one step each: in its row, its column, then its box, each in " +
    "reading order. Go to rule 1.",
  "sheet.rule.spread":
    "Queue each empty cell with one pencil mark, in reading order. Take each in turn, and “prune” its digit from each " +
    "peer, one step each: in its row, its column, then its box. A peer that comes down to one digit joins the queue.",
  "sheet.rule.stall": "If its domain has several digits, write “must guess” before each that you place there.",
  "sheet.rule.again": "Go to rule 1, with only that cell in the queue.",
  "sheet.rule.restore":
    "When a domain is empty, write “empty domain” at once. Then, or when a cell has no untried digit, “erase” the " +
    "latest digit placed, restore what it pruned, and try the next there. With nothing to erase, write “nothing left”.",
  "sheet.rule.one": "When no cell is empty, write “solved” and stop.",
  "sheet.rule.all": "When no cell is empty, write “solved”, then erase the latest digit and go on.",
  "sheet.after": "The grid shows the board after step {count}. The givens are bold.",
  "sheet.counts": "Placed: {place}. Clashes: {reject}. Erased: {backtrack}. Solutions: {solved}.",
  "sheet.countsPruned": "Placed: {place}. Pruned: {prune}. Erased: {backtrack}. Solutions: {solved}.",
  "sheet.grid": "The grid, in reading order: {cells}",
  "sheet.blank": "blank",
  "sheet.step": "Step",
  "sheet.row": "Row",
  "sheet.column": "Col.",
  "sheet.digit": "Digit",
  "sheet.result": "What happens",
  "sheet.place": "place",
  "sheet.reject": "clash in {unit}",
  "sheet.prune": "prune",
  "sheet.stuck": "empty domain",
  "sheet.stall": "must guess",
  "sheet.backtrack": "erase",
  "sheet.solved": "solved",
  "sheet.exhausted": "nothing left",
});
