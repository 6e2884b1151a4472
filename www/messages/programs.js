// What is said of a program that could not be judged, or that passed a limit.
export default {
  "programs.noEntry":
    "No function that solves a puzzle was found. Add this line at the end, with the name of yours in it: {add}",
  "programs.noBoard":
    "The program ran, but no digit was seen to go into a board, and no answer came out. If it is finished, add this line at the end, with whatever else {name} needs: {add}",
  "programs.missing":
    "The program needs {name}, which is not available here. Take out the lines that use it, and run it again.",
  "programs.missingNumPy":
    "The program imports NumPy, which this copy of Sudoku Steps was built without. Install pip and build it again, or use lists.",
  "programs.tooLong": "The program is longer than {limit} characters. Keep only the solver.",
  "programs.otherSize":
    "The program is written for a {size}×{size} board, so it was not run on the {given}×{given} puzzle.",
  "programs.clash": "The puzzle's own digits clash, so the program was not run on it.",
  "programs.noTests": "There are no test puzzles of this size, so the program was judged on one puzzle alone.",
  "programs.noWrites": "The answer is right, but no board was seen to change, so there is nothing to watch.",
  "programs.stopped.time": "The program was stopped after {limit} seconds.",
  "programs.stopped.writes": "The program was stopped after {limit} writes to the board.",
  "programs.stopped.output": "The program was stopped after printing {limit} characters.",
  "programs.tooHard":
    "It did not finish the first puzzle, which may just be a long one, and is judged on the test puzzles.",
};
