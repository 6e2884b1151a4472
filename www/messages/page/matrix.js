import { addMessages } from "../page.js";

addMessages({
  "matrix.summary": "Constraints (columns) left: {columns}. Options (rows) left: {rows}.",
  "matrix.next": "The shaded constraint is covered next.",
  "matrix.stuck": "The shaded constraint has no option left.",
  "matrix.empty": "Every constraint is covered exactly once, so the matrix is empty.",
  "matrix.cell": "cell",
  "matrix.row": "row",
  "matrix.column": "column",
  "matrix.box": "box",
  "matrix.which": "which",
  "matrix.needs": "must hold",
  "matrix.option": "r{row}c{column}={digit}",
});
