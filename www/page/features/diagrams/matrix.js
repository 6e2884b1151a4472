// The exact-cover matrix of a 4×4, shrinking as dancing links covers it and growing back as it uncovers.
import "./diagrams.css";
import "../../../messages/page/matrix.js";
import { coverMatrix } from "../../../engine/cover.js";
import { loadTools } from "../../../engine/load-tools.js";
import { h, nameNeed, placeOf, svg } from "../../../player/api.js";
import { t } from "../../shell/text.js";
import { panelsOf } from "../../state.js";
/** @import { Need, Puzzle } from "../../../engine/types.js" */

const [CELL, LEFT, TOP] = [12, 58, 46];

/** @type {(text: string, attributes: import("../../../player/api.js").Attributes) => SVGElement} */
const words = (text, attributes) => Object.assign(svg("text", attributes), { textContent: text });

/** @param {Need} need */
const sortOf = (need) => ("cell" in need ? "cell" : need.unit);

/**
 * @param {ArrayLike<number>} board
 * @param {Puzzle} puzzle
 * @param {Need | undefined} chosen
 */
function drawMatrix(board, puzzle, chosen) {
  const { size, symbols } = puzzle;
  const matrix = coverMatrix(board);
  const columns = matrix.columns.filter((column) => column.alive);
  const rows = matrix.rows.filter((row) => row.alive);
  const [right, bottom] = [LEFT + columns.length * CELL, TOP + rows.length * CELL];
  const left = (/** @type {number} */ index) => LEFT + index * CELL;
  /** @type {(cell: number) => number[]} */
  const place = (cell) => Object.values(placeOf(cell, size));
  const isChosen = (/** @type {Need} */ need) => JSON.stringify(need) === JSON.stringify(chosen);

  const headings = columns.flatMap(({ need }, index) => {
    const [which, what] = "cell" in need ? place(need.cell) : [need.index + 1, symbols[need.digit - 1]];
    const band = svg("rect", { x: left(index), y: 18, width: CELL, height: bottom - 18 });
    band.append(Object.assign(svg("title"), { textContent: nameNeed(need, puzzle, t) }));
    if (isChosen(need)) band.classList.add("chosen");
    const x = left(index) + CELL / 2;
    const parts = [band, words(String(which), { x, y: 29 }), words(String(what), { x, y: 41 })];
    const sort = sortOf(need);
    if (index && sortOf(columns[index - 1].need) === sort) return parts;
    const name = t(`matrix.${sort}`);
    const count = columns.filter((column) => sortOf(column.need) === sort).length;
    const title = words(name.slice(0, 2 * count - 1), { x: left(index) + 3, y: 13, class: "title" });
    return [...parts, title, svg("path", { d: `M${left(index)} 3V${bottom}` })];
  });

  const options = rows.flatMap(({ cell, digit, columns: met }, index) => {
    const [[row, column], y] = [place(cell), TOP + index * CELL];
    const dots = met.map((each) => {
      const cx = left(columns.indexOf(matrix.columns[each])) + CELL / 2;
      return svg("circle", { cx, cy: y + CELL / 2, r: 3.5 });
    });
    const name = words(t("matrix.option", { row, column, digit: symbols[digit - 1] }), { x: LEFT / 2, y: y + 10 });
    return [svg("path", { d: `M0 ${y}H${right}`, class: "rule" }), name, ...dots];
  });

  const key = ["which", "needs"].map((name, line) => words(t(`matrix.${name}`), { x: LEFT / 2, y: 29 + 12 * line }));
  const summary = [
    t(columns.length ? "matrix.summary" : "matrix.empty", { columns: columns.length, rows: rows.length }),
  ];
  const shaded = columns.find(({ need }) => isChosen(need));
  if (shaded) {
    const hasOptions = rows.some((row) => row.columns.includes(matrix.columns.indexOf(shaded)));
    summary.push(t(hasOptions ? "matrix.next" : "matrix.stuck"));
  }
  return {
    shapes: columns.length ? [...key, ...headings, ...options] : [],
    summary: summary.join(" "),
    width: right + 2,
    height: bottom + 2,
  };
}

export async function load() {
  await loadTools();
  return { start };
}

/** @param {import("../../shell/app.js").App} app */
function start(app) {
  const picture = svg("svg", { role: "img", "aria-label": t("panel.matrix") });
  const caption = h("p", { class: "hint" });
  const element = h(
    "div",
    { class: "diagram matrix", tabindex: 0, role: "group", "aria-label": t("panel.matrix") },
    caption,
    picture,
  );
  const { player } = app;
  app.layout.places.side.append(element);
  app.watch((state) => {
    element.hidden = !panelsOf(state).includes("matrix") || !app.offeredPanels.get("matrix")?.() || !player.run;
    player.repaint();
  });
  player.afterPaint(({ board, puzzle, step, fast }) => {
    if (element.hidden || !player.run) return;
    // At a dead end the latest step names the constraint to shade. Otherwise the next one does, if it is no backtrack.
    const telling = fast ? null : step?.kind === "stuck" ? step : player.look((cursor) => cursor.forward());
    const chosen = telling && "need" in telling ? telling.need : undefined;
    const { shapes, summary, width, height } = drawMatrix(board, puzzle, chosen);
    picture.setAttribute("viewBox", `0 0 ${width} ${height}`);
    // In units of the text's size, so that it grows with the page.
    picture.style.width = `${width / 16}rem`;
    picture.replaceChildren(...shapes);
    caption.textContent = summary;
  });
}
