// One step as an SVG or a PNG file.
import { shapeAttributes } from "../../player/board/picture.js";
import { escapeMarkup, writeAttributes } from "../share/snippets.js";
import { paintSheet } from "./canvas.js";
import { FONT, PADDING, SHEET_WIDTH, contextFor } from "./sheet.js";
/** @import { Sheet } from "./sheet.js" */

/** Sharp on a slide that fills a projector. */
const PNG_WIDTH = 1440;

/** @type {(name: string, attributes: import("../../player/dom.js").Attributes, markup?: string) => string} */
const tag = (name, attributes, markup = "") => `<${name}${writeAttributes(attributes)}>${markup}</${name}>`;

/** @param {Sheet} sheet */
export function svgFile({ height, shapes, lines, colour, lang }) {
  const drawn = shapes.map((shape) => {
    const paint = { fill: shape.fill ? colour(shape.fill) : "none", stroke: shape.stroke && colour(shape.stroke) };
    return tag(shape.path ? "path" : "text", { ...shapeAttributes(shape), ...paint }, escapeMarkup(shape.text ?? ""));
  });
  const written = lines.map(({ y, size, phrases }) => {
    const spans = phrases
      .filter(({ text }) => text)
      .map(({ text, fill, bold }) =>
        tag("tspan", { fill: colour(fill), "font-weight": bold && 700 }, escapeMarkup(text)),
      );
    return tag("text", { y, "font-size": size, "xml:space": "preserve" }, spans.join(""));
  });
  const pen = { "text-anchor": "middle", "stroke-linecap": "round", "stroke-linejoin": "round" };
  const parts = [
    tag("rect", { x: -PADDING, y: -PADDING, width: SHEET_WIDTH, height, fill: colour("background") }),
    tag("g", pen, drawn.join("\n")),
    ...written,
  ];
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `${-PADDING} ${-PADDING} ${SHEET_WIDTH} ${height}`,
    width: SHEET_WIDTH / 2,
    height: height / 2,
    "font-family": FONT,
    "xml:lang": lang,
  };
  return new Blob([tag("svg", root, `\n${parts.join("\n")}\n`)], { type: "image/svg+xml" });
}

/**
 * @param {Sheet} sheet
 * @returns {Promise<Blob | null>}
 */
export function pngFile(sheet) {
  const context = contextFor(sheet.lang);
  paintSheet(context, sheet, PNG_WIDTH);
  return new Promise((resolve) => context.canvas.toBlob(resolve));
}
