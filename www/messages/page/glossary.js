import { addMessages } from "../page.js";

// Each term has its heading, the words in a text that link to it (separated by |), and its meaning.
addMessages({
  "term.arc.name": "Arc consistency (AC-3)",
  "term.arc.words": "arc consistency|AC-3",
  "term.arc":
    "An arc is a pair of cells that share a row, a column or a box. It is consistent when each digit left in the first cell leaves the second some digit to take. The algorithm AC-3 keeps a queue of arcs, and prunes digits until every arc is consistent.",
  "term.backtracking.name": "Backtracking",
  "term.backtracking.words": "backtracking",
  "term.backtracking":
    "Choose something, explore what follows from it, and unchoose it if that fails. In Sudoku: place a digit, solve the rest, and erase the digit if the rest cannot be solved.",
  "term.baseCase.name": "Base case",
  "term.baseCase.words": "base case",
  "term.baseCase":
    "The case in which a recursive function answers at once, without calling itself. For a Sudoku solver, it is a board with no empty cell.",
  "term.stack.name": "Call stack",
  "term.stack.words": "call stack",
  "term.stack":
    "The calls that have started and not yet returned. Each has a frame that holds its own variables, and the newest is on top.",
  "term.constraint.name": "Constraint",
  "term.constraint.words": "constraints|constraint",
  "term.constraint": "A rule that a solution must obey, such as “row 2 holds exactly one 5”.",
  "term.csp.name": "Constraint satisfaction problem (CSP)",
  "term.csp.words": "constraint satisfaction",
  "term.csp":
    "A problem made of variables, the values that each can take, and constraints among them. In Sudoku the variables are the cells, and the values are the digits.",
  "term.depthFirst.name": "Depth-first search",
  "term.depthFirst.words": "depth-first search|depth-first",
  "term.depthFirst": "A search that follows one choice as far as it goes before it tries another. Backtracking is one.",
  "term.domain.name": "Domain",
  "term.domain.words": "domains|domain",
  "term.domain": "The digits that a cell can still take. People who solve Sudoku call them its candidates.",
  "term.exactCover.name": "Exact cover",
  "term.exactCover.words": "exact cover|exact-cover",
  "term.exactCover":
    "The problem of picking options so that each constraint is met by exactly one of them. In Sudoku an option is one digit in one cell. Dancing links is a fast way to search for an exact cover.",
  "term.forward.name": "Forward checking",
  "term.forward.words": "forward checking",
  "term.forward":
    "After each placement, remove its digit from the domains of the cells in the same row, column and box. If a domain becomes empty, go back at once.",
  "term.heuristic.name": "Heuristic",
  "term.heuristic.words": "heuristics|heuristic",
  "term.heuristic": "A rule of thumb for what to try first. It often makes a search shorter, but it does not always.",
  "term.lcv.name": "Least constraining value (LCV)",
  "term.lcv.words": "LCV",
  "term.lcv": "The heuristic that first tries the digit that rules out the fewest candidates in other cells.",
  "term.mrv.name": "Minimum remaining values (MRV)",
  "term.mrv.words": "MRV",
  "term.mrv": "The heuristic that takes the cell with the fewest candidates next, so that a wrong turn fails early.",
  "term.pruning.name": "Pruning",
  "term.pruning.words": "pruning|prunes|pruned|prune",
  "term.pruning": "Ruling out choices that cannot lead to a solution, so that the search never has to try them.",
  "term.recursion.name": "Recursion",
  "term.recursion.words": "recursion|recursive",
  "term.recursion":
    "A function calling itself on a smaller problem. Here solve() places one digit, and calls solve() for the rest of the board.",

  // What each method is, in the words of a textbook.
  "about.backtracking": "Backtracking is a depth-first search, usually written with recursion.",
  "about.fewest-candidates":
    "This is backtracking with the MRV heuristic: it takes the cell with the fewest candidates.",
  "about.cross-hatching": "This is how people solve: by deduction first, and by backtracking only when that stalls.",
  "about.dancing-links":
    "This treats Sudoku as an exact cover problem, and takes the constraint with the fewest options.",
  "about.validate": "This checks every constraint in one pass, and solves nothing.",
  "about.forward-checking": "Forward checking prunes each placed digit from the domains of nearby cells.",
  "about.arc-consistency": "Arc consistency goes on pruning domains until nothing changes, and only then guesses.",
});
