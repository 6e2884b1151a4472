// The search as a complete program in each language, holding the puzzle on show.
//
// In a template, {{name}} is filled in. A line that ends in " @3" stands for line 3 of the pseudocode,
// and one that ends in a method's name, such as " @backtracking", is kept for that method only.
import { homesOf } from "../../engine/search.js";
import csharp from "./listings/csharp.txt";
import java from "./listings/java.txt";
import javascript from "./listings/javascript.txt";
import python from "./listings/python.txt";
import rust from "./listings/rust.txt";

/** @type {Record<string, string>} The names are those of a link's `code` field. */
export const TEMPLATES = { python, javascript, java, csharp, rust };

/**
 * @param {string} language
 * @param {import("../../player/moment.js").Subject} subject Its method is one that tries digits.
 * @returns {{ text: string, lines: number[] }} `lines` has the program's line for each line of the pseudocode.
 */
export function writeProgram(language, { puzzle: { size, cells }, method, all }) {
  const width = homesOf(size).box.indexOf(1);
  /** @type {Record<string, unknown>} */
  const values = { size, width, height: size / width, all, All: all ? "True" : "False" };
  const numbers = cells.map((digit) => `${digit},`.padStart(size > 9 ? 3 : 2));
  const rows = Array.from({ length: size }, (_, row) => numbers.slice(row * size, (row + 1) * size).join(" "));
  const filled = TEMPLATES[language]
    .replace(/( *)\{\{cells\}\}/, (_, indent) => rows.map((row) => indent + row).join("\n"))
    .replace(/\{\{(\w+)\}\}/g, (_, name) => String(values[name]));

  /** @type {number[]} */
  const lines = [];
  const kept = [];
  for (const line of filled.trimEnd().split("\n")) {
    const [code, tag = method] = line.split(" @");
    if (/^\d$/.test(tag)) lines[Number(tag)] = kept.length;
    else if (tag !== method) continue;
    kept.push(code);
  }
  return { text: kept.join("\n"), lines };
}
