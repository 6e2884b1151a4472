// Writes a puzzle in each layout that people use. A writer takes rows of symbols, with "" for a blank.

const BOXES = { 4: [2, 2], 6: [2, 3], 9: [3, 3], 16: [4, 4], 25: [5, 5] };

export const chunks = (list, length) =>
  Array.from({ length: list.length / length }, (_, n) => list.slice(n * length, (n + 1) * length));

const fill = (rows, blank) => rows.map((row) => row.map((cell) => cell || blank));
const join = (rows, between) => rows.map((row) => row.join(between)).join("\n");
const oneLine = (rows, blank) => fill(rows, blank).flat().join("");
const letter = (n) => String.fromCharCode(65 + n);
const numbers = (rows) => rows.map((_, n) => n + 1);

function boxed(rows, blank, between, bar, rule, sides) {
  const [high, wide] = BOXES[rows.length];
  const lines = fill(rows, blank).map((row) => {
    const inner = chunks(row, wide).map((box) => box.join(between));
    return sides ? ["", ...inner, ""].join(bar).trim() : inner.join(bar);
  });
  const bands = chunks(lines, high).map((band) => band.join("\n"));
  const line = rule(lines[0]);
  return sides ? [line, bands.join(`\n${line}\n`), line].join("\n") : bands.join(`\n${line}\n`);
}

const crossed = (line) => line.replace(/[^|]/g, "-").replaceAll("|", "+");
const table = (rows) => fill(rows, " ").map((row) => `| ${row.join(" | ")} |`);
const markdown = ([head, ...body]) => [head, head.replace(/[^|]/g, "-"), ...body].join("\n");
const labelled = (rows) => [["", ...numbers(rows)], ...rows.map((row, n) => [letter(n), ...row])];
const lists = (rows, open, close) => rows.map((row) => `  ${open}${row.join(", ")}${close},`).join("\n");

/** For symbols of one character. */
export const TIGHT = {
  ...Object.fromEntries([..."._-*?"].map((blank) => [`line of ${blank}`, (rows) => oneLine(rows, blank)])),
  ...Object.fromEntries([..."._-*?"].map((blank) => [`block of ${blank}`, (rows) => join(fill(rows, blank), "")])),
  "line with a hash and a rating": (rows) => `00015097c6c3 ${oneLine(rows, ".")}  7.2`,
  "titled block": (rows) => `Grid 01\n${join(fill(rows, "."), "")}`,
  "simple sudoku": (rows) => boxed(rows, ".", "", "|", (line) => "-".repeat(line.length), false),
  "boxes set apart by spaces": (rows) => boxed(rows, ".", "", " ", () => "", false),
  "row strings": (rows) => JSON.stringify(fill(rows, ".").map((row) => row.join(""))),
  "json object": (rows) => JSON.stringify({ id: 20240101, puzzle: oneLine(rows, "."), date: "2024-01-01" }),
  opensudoku: (rows) => `<opensudoku>\n<game data="${oneLine(rows, ".")}"/>\n</opensudoku>`,
};

/** For the sizes up to 9, in digits. */
export const SMALL = {
  "line of 0": (rows) => oneLine(rows, "0"),
  "block of x": (rows) => join(fill(rows, "x"), ""),
  "block of spaces": (rows) => join(fill(rows, " "), ""),
  "spaced block of spaces": (rows) => join(fill(rows, " "), " "),
  "frame of spaces": (rows) => boxed(rows, " ", " ", " | ", crossed, true),
  "tight frame of spaces": (rows) => boxed(rows, " ", "", "|", crossed, true),
  "labelled rows": (rows) =>
    join(
      fill(rows, "0").map((row, n) => [`Row ${n + 1}: `, ...row]),
      "",
    ),
  python: (rows) => `board = [\n${lists(fill(rows, "0"), "[", "]")}\n]`,
  tuples: (rows) => `board = (\n${lists(fill(rows, "None"), "(", ")")}\n)`,
  java: (rows) => `int[][] b = new int[][] { // easy\n${lists(fill(rows, "-1"), "new int[] {", "}")}\n};`,
  c: (rows) => `#define N 9\nint grid[${rows.length}][${rows.length}] = {\n${lists(fill(rows, "0"), "{", "}")}\n};`,
  rust: (rows) => `let board = vec![\n${lists(fill(rows, "0"), "vec![", "]")}\n];\nsleep(100);`,
  kotlin: (rows) => `val board = arrayOf(\n${lists(fill(rows, "0"), "intArrayOf(", ")")}\n)`,
  "string of lines": (rows) => `grid = load("""\n${join(fill(rows, "0"), "")}""")`,
  numpy: (rows) =>
    `[[${fill(rows, "0")
      .map((row) => row.join(" "))
      .join("]\n [")}]]`,
  lisp: (rows) => `(defparameter *board* #2A((${join(fill(rows, "0"), " ").replaceAll("\n", ")\n(")})))`,
  "csv with decimal commas": (rows) => join(fill(rows, "0"), ";").replace(/\d/g, "$&,0"),
  "csv with a title and a date": (rows) => {
    const rest = ",".repeat(rows.length - 2);
    return `Monday,${rest}\nDate,2024-01-05${rest}\n,${rest}\n${join(fill(rows, "0"), ",")}`;
  },
  matlab: (rows) => `A = [${join(fill(rows, "0"), " ").replaceAll("\n", "; ")}];`,
};

/** A spreadsheet with an empty row and column between its boxes. */
function withGaps(rows) {
  const [high, wide] = BOXES[rows.length];
  const lines = rows.map((row) =>
    chunks(row, wide)
      .map((box) => box.join("\t"))
      .join("\t\t"),
  );
  return chunks(lines, high)
    .map((band) => band.join("\n"))
    .join(`\n${lines[0].replace(/[^\t]/g, "")}\n`);
}
const padded = (rows) => rows.map((row) => row.map((cell) => cell.padStart(rows.length > 9 ? 2 : 1)));
const tagged = (tag, parts) => parts.map((part) => `<${tag}>${part}</${tag}>`).join("");

const htmlTable = (rows) => `<table>\n${rows.map((row) => `<tr>${tagged("td", row)}</tr>\n`).join("")}</table>`;

/** Each box is a table of its own, and the whole stands in a table that lays out the page. */
function tablesOfBoxes(rows) {
  const [high, wide] = BOXES[rows.length];
  const boxesOf = (band) =>
    chunks(band[0], wide).map((_, box) => htmlTable(band.map((row) => chunks(row, wide)[box])).replaceAll("\n", ""));
  return `<table><tr><td>Menu</td><td>\n${htmlTable(chunks(rows, high).map(boxesOf))}\n</td></tr></table>`;
}

/** For any symbols. */
export const WIDE = {
  "spreadsheet with gaps": withGaps,
  "padded frame of spaces": (rows) => boxed(padded(rows), " ", " ", " | ", crossed, true),
  "inner frame of spaces": (rows) => boxed(padded(rows), " ", " ", " | ", crossed, false),
  "padded block of spaces": (rows) => join(padded(rows), " "),
  html: htmlTable,
  "html with a table for each box": tablesOfBoxes,
  "forum post": (rows) => `I am stuck, please help!\n[code]${join(fill(rows, "."), " ")}[/code]\nThanks.`,
  "spaced line": (rows) => fill(rows, ".").flat().join(" "),
  "spaced block": (rows) => join(fill(rows, "."), " "),
  "minus one": (rows) => join(fill(rows, "-1"), " "),
  "one to a line": (rows) => fill(rows, ".").flat().join("\n"),
  "inner frame": (rows) => boxed(rows, ".", " ", " | ", crossed, false),
  "outer frame": (rows) => boxed(rows, ".", " ", " | ", crossed, true),
  "unicode frame": (rows) => boxed(rows, " ", " │ ", " ║ ", (line) => "═".repeat(line.length), true),
  "labelled block": (rows) => join([["", ...numbers(rows)], ...fill(labelled(rows), ".").slice(1)], " "),
  markdown: (rows) => markdown(table(rows)),
  "labelled markdown": (rows) => markdown(table(labelled(rows))),
  csv: (rows) => join(rows, ","),
  "quoted csv": (rows) =>
    join(
      rows.map((row) => row.map((cell) => `"${cell}"`)),
      ";",
    ),
  "csv with a title": (rows) => `Week 12${",".repeat(rows.length - 1)}\n${join(rows, ",")}`,
  "csv with a header": (rows) => join([numbers(rows).map((n) => `c${n}`), ...rows], ","),
  "csv with trailing commas": (rows) =>
    join(
      fill(rows, ".").map((row) => [...row, ""]),
      ",",
    ),
  "labelled spreadsheet": (rows) => join(labelled(rows), "\t"),
  spreadsheet: (rows) => join(rows, "\t"),
  json: (rows) => JSON.stringify(fill(rows, ".")),
  "indented json": (rows) => JSON.stringify({ size: rows.length, grid: fill(rows, null) }, null, 2),
  "flat json": (rows) => JSON.stringify(rows.flat()),
};
