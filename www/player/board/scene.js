// The one description of how a board looks. The live board and every export draw these shapes, in order.
import { UNITS } from "../../engine/search.js";
import { digitsIn } from "../caption.js";
import { regionNamed } from "../highlight.js";
import { LOOKS } from "../looks.js";
import { GUTTER, geometry } from "./geometry.js";
/** @import { Step } from "../../engine/types.js" */
/** @import { Moment } from "../moment.js" */
/** @import { Colour } from "../palette.js" */

/**
 * A path, or a text centred on a point, in the units of geometry.js.
 * @typedef {object} Shape
 * @property {string} key The same from one moment to the next while it is the same thing.
 * @property {string} [path]
 * @property {string} [text]
 * @property {number} [x]
 * @property {number} [y] The text's baseline.
 * @property {number} [size] The text's font size.
 * @property {boolean} [bold]
 * @property {Colour} [fill]
 * @property {Colour} [stroke]
 * @property {number} [width] Of the stroke, whose caps and joins are round.
 * @property {number} [dash] The length of a dash and of a gap.
 * @property {"drop" | "shake" | "lift" | "draw" | "glide"} [motion] How it arrives, where there is motion.
 */

/**
 * @param {Moment} moment
 * @param {{ pointed?: number, singled?: number }} [pointer] A cell whose units to outline, and a cell to pick out.
 * @returns {Shape[]}
 */
export function drawBoard(moment, { pointed, singled } = {}) {
  const pen = new Pen(moment);
  const { puzzle, step, fast } = moment;
  pen.shade("paper", pen.at.area(0, puzzle.cells.length - 1), "paper");
  if (step && !fast) explain(pen, step);
  if (!fast) (LOOKS[moment.method]?.drawNotes ?? drawNotes)(pen);
  drawDigits(pen, moment);
  if (fast && step && "cell" in step) pen.cursor(step.cell, "placed");
  if (fast && step?.kind === "reject") pen.write("tried", step.cell, pen.symbol(step.digit), "muted");
  for (const cell of new Set(moment.clashing)) {
    pen.shade(`clash-tint${cell}`, pen.at.area(cell), "fail-tint");
    pen.line(`clash${cell}`, pen.at.ring(cell), "fail");
  }
  for (const cell of moment.ringed) pen.line(`ringed${cell}`, pen.at.ring(cell), "solved");
  drawHighlights(pen, moment);
  drawCoordinates(pen, moment);
  if (pointed !== undefined) {
    pen.line("pointed", UNITS.map((unit) => pen.at.unitAround(unit, pointed)).join(""), "placed");
  }
  if (singled !== undefined)
    pen.line("singled", pen.at.area(singled, singled, pen.width), "ink", { width: pen.width * 2 });

  /** @type {Shape[]} */
  const grid = [
    { key: "cells", path: pen.at.outlines("row") + pen.at.outlines("column"), stroke: "line", width: 2 },
    { key: "boxes", path: pen.at.outlines("box"), stroke: "ink", width: puzzle.size > 9 ? 3.5 : 5 },
  ];
  return [...pen.under, ...grid, ...pen.texts, ...pen.over];
}

/** Collects shapes in three layers: tints, then (after the grid) texts, then lines. */
export class Pen {
  /** @type {Shape[]} */ under = [];
  /** @type {Shape[]} */ texts = [];
  /** @type {Shape[]} */ over = [];

  /** @param {Moment} moment */
  constructor(moment) {
    this.moment = moment;
    this.at = geometry(moment.puzzle.size);
    this.width = 2 + this.at.side / 40;
  }

  /** @type {(key: string, path: string, fill: Colour) => void} */
  shade(key, path, fill) {
    this.under.push({ key, path, fill });
  }

  /** @type {(key: string, path: string, stroke: Colour, more?: Partial<Shape>) => void} */
  line(key, path, stroke, more) {
    this.over.push({ key, path, stroke, width: this.width, ...more });
  }

  /**
   * @param {string} key
   * @param {number} cell
   * @param {string} text
   * @param {Colour} fill
   * @param {Partial<Shape> & { scale?: number, across?: number, down?: number }} [more] Measured in cells.
   */
  write(key, cell, text, fill, { scale = 0.6, across = 0, down = 0, ...more } = {}) {
    const { side, x, y } = this.at;
    const size = side * scale * Math.min(1, 1.7 / [...text].length);
    this.texts.push({
      key,
      text,
      fill,
      size,
      x: x(cell) + across * side,
      y: y(cell) + down * side + 0.35 * size,
      ...more,
    });
  }

  /**
   * Up to 9×9 each digit has its own spot in the cell. Above that there is room for only a few.
   * @param {number} cell
   * @param {number[]} digits
   * @param {(digit: number) => Partial<Shape>} [styleOf]
   */
  pencil(cell, digits, styleOf) {
    const roomy = this.moment.puzzle.size <= 9;
    digits.slice(0, roomy ? 9 : 4).forEach((digit, index) => {
      const spot = roomy ? digit - 1 : index;
      const text = !roomy && index === 3 && digits.length > 4 ? "…" : this.symbol(digit);
      const style = { scale: roomy ? 0.25 : 0.38, ...this.pencilSpot(spot), ...styleOf?.(digit) };
      this.write(`pencil${cell}-${spot}`, cell, text, "muted", style);
    });
  }

  /** @param {number} spot Counted in reading order. It gives the offset from the cell's centre, in cells. */
  pencilSpot(spot) {
    const { size } = this.moment.puzzle;
    const [columns, gap] = size > 4 && size <= 9 ? [3, 0.28] : [2, 0.42];
    const offset = (/** @type {number} */ index) => (index - (columns - 1) / 2) * gap;
    return { across: offset(spot % columns), down: offset(Math.floor(spot / columns)) };
  }

  /** @param {number} digit */
  symbol(digit) {
    return this.moment.puzzle.symbols[digit - 1];
  }

  /** @type {(cell: number, stroke: Colour) => void} */
  cursor(cell, stroke) {
    this.line("cursor", this.at.area(cell, cell, this.width), stroke, { width: this.width * 1.4, motion: "glide" });
  }

  /** @type {(key: string, cell: number, stroke: Colour) => void} */
  dashedBox(key, cell, stroke) {
    this.line(key, this.at.area(cell, cell, this.width), stroke, { dash: this.width * 2.2 });
  }

  /** @param {number} cell No digit can go here. */
  deadEnd(cell) {
    this.shade("dead-end-tint", this.at.area(cell), "fail-tint");
    this.dashedBox("dead-end", cell, "fail");
    this.line("dead-end-cross", this.at.slash(cell, 0.14) + this.at.slash(cell, 0.14, -1), "fail");
  }
}

/**
 * The marks that say what the latest step did.
 * @param {Pen} pen
 * @param {Step} step
 */
function explain(pen, step) {
  const { at } = pen;
  // A shape whose key holds the position is a new one at each step, so its motion plays again.
  const { position, puzzle } = pen.moment;
  switch (step.kind) {
    case "place": {
      const { cell, need, unit } = step;
      const reason = need && "unit" in need ? need.unit : unit;
      pen.shade("unit", reason ? at.unitAround(reason, cell) : at.area(cell), "placed-tint");
      return pen.cursor(cell, step.guess ? "guess" : "placed");
    }
    case "reject":
      pen.shade("unit", at.unitAround(step.unit, step.cell), "fail-tint");
      pen.shade("tried-cell", at.area(step.cell), "paper");
      pen.write(`tried${position}`, step.cell, pen.symbol(step.digit), "fail", { motion: "shake" });
      pen.line("slash", at.slash(step.cell, 0.25), "fail", { width: pen.width * 0.8 });
      pen.line(`link${position}`, at.route(step.cell, step.clash), "fail", { width: pen.width * 0.8, motion: "draw" });
      pen.line("clash", at.ring(step.clash), "fail");
      return pen.cursor(step.cell, "fail");
    case "backtrack":
      pen.shade("unit", at.area(step.cell), "erased-tint");
      pen.write(`erased${position}`, step.cell, pen.symbol(step.digit), "doomed", {
        scale: 0.42,
        down: -0.1,
        motion: "lift",
      });
      if (step.deadEnd !== null && step.deadEnd !== step.cell) {
        pen.deadEnd(step.deadEnd);
        pen.line(`way-back${position}`, at.route(step.deadEnd, step.cell, true), "doomed", { motion: "draw" });
      }
      return pen.cursor(step.cell, "doomed");
    case "strike":
      for (const unit of UNITS) pen.shade(unit, at.unitAround(unit, step.cell), "fail-tint");
      return pen.line("holder", at.ring(step.cell), "fail");
    case "stuck":
      if ("cell" in step.need) return pen.deadEnd(step.need.cell);
      pen.shade("unit", at.unitArea(step.need.unit, step.need.index), "fail-tint");
      return pen.line("stuck", at.unitArea(step.need.unit, step.need.index, pen.width), "fail", {
        dash: pen.width * 2.2,
      });
    case "inspect":
      pen.shade("column", at.unitAround("column", step.mirror), "strip");
      pen.shade("box", at.unitAround("box", step.cell), "placed-tint");
      pen.shade("row", at.unitAround("row", step.cell), "placed-tint");
      for (const { unit, cell } of step.repeats) {
        pen.shade(`repeat-tint-${unit}`, at.unitAround(unit, cell), "fail-tint");
        pen.line(`repeat-${unit}`, at.ring(cell), "fail");
      }
      pen.dashedBox("mirror", step.mirror, "muted");
      return pen.cursor(step.cell, "placed");
    case "solved":
    case "valid":
      return pen.shade("unit", at.area(0, puzzle.cells.length - 1), "solved-tint");
    case "prune":
    case "stall":
    case "exhausted":
    case "invalid":
      return;
    default:
      // A kind of step with no case above is a type error here.
      return void (/** @satisfies {never} */ (step));
  }
}

/**
 * The author's frames. Each sort has its own colour and its own inset, so that all can be seen where they meet.
 * @param {Pen} pen
 * @param {Moment} moment
 */
function drawHighlights(pen, { highlight, puzzle: { size } }) {
  const width = pen.width * 1.3;
  for (const name of new Set(highlight)) {
    const region = regionNamed(name, size) ?? {};
    const { row, column } = region;
    const unit = UNITS.find((each) => region[each] !== undefined);
    if (row !== undefined && column !== undefined) {
      const cell = row * size + column;
      pen.line(`highlight-${name}`, pen.at.area(cell, cell, width), "ink", { width: width * 1.4 });
    } else if (unit) {
      const inset = width * { box: 0.5, row: 1.5, column: 2.5 }[unit];
      pen.line(`highlight-${name}`, pen.at.unitArea(unit, region[unit] ?? 0, inset), unit, { width });
    }
  }
}

/**
 * @param {Pen} pen
 * @param {Moment} moment
 */
function drawCoordinates(pen, { coordinates, puzzle: { size } }) {
  if (coordinates === undefined) return;
  const { side } = pen.at;
  const [scale, outside] = [Math.min(0.72, 36 / side), -0.5 - (GUTTER * 0.6) / side];
  for (let index = 0; index < size; index++) {
    const number = String(coordinates + index);
    pen.write(`row-number${index}`, index * size, number, "muted", { scale, across: outside });
    pen.write(`column-number${index}`, index, number, "muted", { scale, down: outside });
  }
}

/**
 * Hatching, and pencil marks.
 * @param {Pen} pen
 */
function drawNotes(pen) {
  const { marks, step, description, board } = pen.moment;
  const struck = marks.struck.flatMap((isStruck, cell) => (isStruck && !board[cell] ? pen.at.slash(cell, 0.3) : []));
  if (struck.length) pen.line("struck", struck.join(""), "fail", { width: pen.width / 2 });

  const listsCandidates = description.listsCandidates || step?.kind === "stall";
  const busy = step?.kind === "reject" || step?.kind === "backtrack" ? step.cell : -1;
  marks.pencil.forEach((mask, cell) => {
    if (!mask || board[cell] || cell === busy) return;
    const digits = digitsIn(mask);
    if (!listsCandidates && digits.length === 1) {
      pen.write(`spot${cell}`, cell, pen.symbol(digits[0]), "placed", { scale: 0.36 });
      return pen.line(`spot-ring${cell}`, pen.at.ring(cell), "placed", { width: pen.width / 2, dash: pen.width * 1.5 });
    }
    pen.pencil(cell, digits);
  });
}

/**
 * @param {Pen} pen
 * @param {Moment} moment
 */
function drawDigits(pen, { puzzle, stack, doomedFrom, position, fast, board, strays = [] }) {
  puzzle.cells.forEach((digit, cell) => {
    if (digit && !strays.includes(cell)) pen.write(`given${cell}`, cell, pen.symbol(digit), "ink", { bold: true });
  });
  for (const cell of strays) if (board[cell]) pen.write(`stray${cell}`, cell, pen.symbol(board[cell]) ?? "?", "doomed");
  for (const { cell, digit, guess, level, began } of stack) {
    const doomed = level >= doomedFrom;
    const colour = doomed ? "doomed" : guess ? "guess" : "placed";
    pen.write(`digit${cell}`, cell, pen.symbol(digit), colour, { motion: began === position ? "drop" : undefined });
    if (fast && puzzle.size > 9) continue;
    if (guess) pen.write(`guess${cell}`, cell, "?", colour, { scale: 0.3, across: 0.3, down: -0.25, bold: true });
    if (doomed) pen.write(`doomed${cell}`, cell, "×", colour, { scale: 0.32, across: -0.3, down: -0.27, bold: true });
  }
}
