// Solvers in each style that students use, each of which can be given one classic slip.

/** The programs' own puzzle: the Classic with its last rows nearly filled in, so that its search is short. */
export const OWN = "53..7....6..195....98....6.8...6...34..8.3..1713924856.61537284.87419635.45286179";

const rows = (blank, quote = "") =>
  OWN.match(/.{9}/g).map((row) => `[${[...row].map((cell) => (/[1-9]/.test(cell) ? quote + cell + quote : blank))}]`);
const nested = (blank, quote) => `[\n  ${rows(blank, quote).join(",\n  ")}]`;
const indent = (text) => text.replace(/^(?=.)/gm, "    ");

/** The code that the review gives each slip. */
export const SLIPS = {
  "no column check": "illegal",
  "no box check": "illegal",
  "no erasing": "no-undo",
  "no nine": "skipped-digit",
  "one try": "skipped-digit",
  "last row left out": "gave-up",
  "misspelt name": "error",
  "success ignored": "lost-solution",
  "givens overwritten": "given-changed",
};

/**
 * Backtracking in Python. `at` is the text for a cell, and `place` may put the digit into a copy called `after`.
 * The line that places a digit is marked, and so is the one that erases it.
 */
function python(
  slip,
  { at = (r, c) => `board[${r}][${c}]`, blank = "0", digit = "d", given = "board", place, self = "" },
) {
  const unless = (name, text, otherwise = "") => (slip === name ? otherwise : text);
  const parameters = [self && "self", given].filter(Boolean);
  const passed = (board) => (given ? `${board}, ` : "");
  return `def fits(${[...parameters, "r, c, d"].join(", ")}):
    for k in range(9):
        if ${at("r", "k")} == ${digit}${unless("no column check", ` or ${at("k", "c")} == ${digit}`)}:
            return False
        if ${unless("no box check", `${at("r // 3 * 3 + k // 3", "c // 3 * 3 + k % 3")} == ${digit}`, "False")}:
            return False
    return True

def solve(${[...parameters, "cell=0"].join(", ")}):
    if cell == ${unless("last row left out", 81, 72)}:
        return ${place ? "board" : "True"}
    r, c = divmod(${unless("misspelt name", "cell", "cell if cell < 20 else celll")}, 9)
    if ${unless("givens overwritten", `${at("r", "c")} != ${blank}`, "False")}:
        return ${self}solve(${passed("board")}cell + 1)
    for d in range(1, ${unless("no nine", 10, 9)}):
        if ${self}fits(${passed("board")}r, c, d):
            ${place ?? `${at("r", "c")} = ${digit}  # place`}
            found = ${self}solve(${passed(place ? "after" : "board")}cell + 1)${place?.includes("# place") === false ? "  # place" : ""}
            if ${unless("success ignored", "found", "False")}:
                return found
            ${place ? "pass" : unless("no erasing", `${at("r", "c")} = ${blank}  # erase`, "pass")}
            ${unless("one try", "pass", "return False")}
    return False
`;
}

function javascript(slip, { at = (r, c) => `board[${r}][${c}]`, blank = "0", digit = "d", place, self = "" }) {
  const unless = (name, text, otherwise = "") => (slip === name ? otherwise : text);
  const keyword = self ? "" : "function ";
  return `${keyword}fits(board, r, c, d) {
  for (let k = 0; k < 9; k++) {
    if (${at("r", "k")} === ${digit}${unless("no column check", ` || ${at("k", "c")} === ${digit}`)}) return false
    ${unless("no box check", `if (${at("r - r % 3 + Math.floor(k / 3)", "c - c % 3 + k % 3")} === ${digit}) return false`)}
  }
  return true
}
${keyword}solve(board, cell = 0) {
  if (cell === ${unless("last row left out", 81, 72)}) return board
  const r = Math.floor(cell / 9), c = ${unless("misspelt name", "cell", "(cell < 20 ? cell : celll)")} % 9
  ${unless("givens overwritten", `if (${at("r", "c")} !== ${blank}) return ${self}solve(board, cell + 1)`)}
  for (let d = 1; d <= ${unless("no nine", 9, 8)}; d++) {
    if (!${self}fits(board, r, c, d)) continue
    ${place ?? `${at("r", "c")} = ${digit} // place`}
    const found = ${self}solve(${place ? "after" : "board"}, cell + 1)${place?.includes("// place") === false ? " // place" : ""}
    ${unless("success ignored", "if (found) return found")}
    ${place ? "" : unless("no erasing", `${at("r", "c")} = ${blank} // erase`)}
    ${unless("one try", "", "return false")}
  }
  return false
}
`;
}

const flat = (r, c) => `board[(${r}) * 9 + ${c}]`;
const characters = { blank: '"."', digit: "str(d)" };

/** For each language, from the name of a style to its program with a slip, or with none. */
export const STYLES = {
  python: {
    "a literal and a call": (slip) => `${python(slip, {})}\ngrid = ${nested(0)}\nsolve(grid)\nprint(grid)\n`,
    "functions that are never called": (slip) => python(slip, {}),
    "a global grid": (slip) => `board = ${nested(0)}\n${python(slip, { given: "" })}`,
    "None for a blank": (slip) => python(slip, { blank: "None" }),
    "a class": (slip) =>
      `class Sudoku:\n    def __init__(self, rows):\n        self.rows = rows\n\n` +
      indent(python(slip, { self: "self.", given: "", at: (r, c) => `self.rows[${r}][${c}]` })),
    "LeetCode's Solution": (slip) =>
      `class Solution:\n    def solveSudoku(self, board: List[List[str]]) -> None:\n        self.seen = defaultdict(set)\n` +
      `        self.solve(board)\n\n${indent(python(slip, { ...characters, self: "self." }))}`,
    "a puzzle from input()": (slip) =>
      `${python(slip, {})}\ngrid = [[int(d) for d in input("Row: ")] for _ in range(9)]\nsolve(grid)\ninput("More?")\n`,
    "a flat list": (slip) => python(slip, { at: flat }),
    "a NumPy array": (slip) =>
      `import numpy as np\n${python(slip, { at: (r, c) => `board[${r}, ${c}]` })}\nsolve(np.array(${nested(0)}))\n`,
    "a dictionary": (slip) => python(slip, { at: (r, c) => `board[(${r}, ${c})]` }),
    "a copy at each call": (slip) =>
      python(slip, { place: "after = [row[:] for row in board]\n            after[r][c] = d  # place" }),
    "a new string at each call": (slip) =>
      python(slip, { ...characters, at: flat, place: "after = board[:cell] + str(d) + board[cell + 1:]" }) +
      `\nprint(solve("${OWN.replaceAll("0", ".")}"))\n`,
  },
  javascript: {
    "a literal and a call": (slip) =>
      `${javascript(slip, {})}const grid = ${nested(0)}\nsolve(grid)\nconsole.log(grid)\n`,
    "an ES module": (slip) => `${javascript(slip, {})}export default solve\n`,
    "LeetCode's characters": (slip) =>
      `var solveSudoku = function (board) {\n${javascript(slip, { blank: '"."', digit: "String(d)" })}solve(board)\n}\n`,
    "a class": (slip) => `class Solver {\n${javascript(slip, { self: "this." })}}\nmodule.exports = Solver\n`,
    "a puzzle from readline": (slip) =>
      `${javascript(slip, {})}const grid = []\nrequire("readline").createInterface({ input: process.stdin })\n` +
      `  .on("line", (line) => grid.push(line.split(" ").map(Number))).on("close", () => solve(grid))\n`,
    "a flat array": (slip) => javascript(slip, { at: flat }),
    "a copy at each call": (slip) =>
      javascript(slip, { place: "const after = board.map((row) => [...row])\n    after[r][c] = d // place" }),
    "a new string at each call": (slip) =>
      javascript(slip, {
        at: flat,
        blank: '"."',
        digit: "String(d)",
        place: "const after = board.slice(0, cell) + d + board.slice(cell + 1)",
      }),
  },
};

/** More styles, which differ from those above only in how they get their puzzle. */
export const STARTS = {
  python: {
    "a class that loads its board": (slip) =>
      `class Sudoku:\n    def load(self, grid):\n        self.rows = grid\n\n` +
      indent(python(slip, { self: "self.", given: "", at: (r, c) => `self.rows[${r}][${c}]` })),
    "a board of its own class": (slip) =>
      `class Board:\n    def __init__(self, side, grid):\n        self.rows = grid[:side]\n\n` +
      python(slip, { at: (r, c) => `board.rows[${r}][${c}]` }),
    "a file that NumPy reads": (slip) =>
      `import numpy as np\n${python(slip, {})}\nsolve(np.loadtxt("data/easy.csv", dtype=int, delimiter=",").tolist())\n`,
    "a board that reads its own file": (slip) =>
      `class Board:\n    def __init__(self):\n        self.rows = []\n    def read(self, path):\n` +
      `        self.rows += [list(map(int, line)) for line in open(path).read().split("\\n", 1)[1].split()]\n\n` +
      python(slip, { at: (r, c) => `board.rows[${r}][${c}]` }),
    "a global grid of dictionaries, each written to under its own name": (slip) =>
      `board = [[{"value": d} for d in row] for row in ${nested(0)}]\n` +
      python(slip, { given: "", at: (r, c) => `board[${r}][${c}]["value"]` }).replace(
        /(board\[r\]\[c\])(\S+ = )/g,
        "own = $1; own$2",
      ),
    "a flat list of numbers and dots": (slip) => python(slip, { at: flat, blank: '"."' }),
  },
  javascript: {
    "a board of its own class": (slip) =>
      `class Board {\n  constructor(grid) { this.rows = grid }\n}\n` +
      javascript(slip, { at: (r, c) => `board.rows[${r}][${c}]` }),
  },
};

/** The line, counted from 1, that holds this text. */
export const lineWith = (source, text) => source.split("\n").findIndex((line) => line.includes(text)) + 1;
