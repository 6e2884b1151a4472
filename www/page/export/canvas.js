// Draws a sheet in pixels, for a PNG or a frame of a GIF.
import { PADDING, SHEET_WIDTH, fontOf } from "./sheet.js";

/**
 * @param {CanvasRenderingContext2D} context Its canvas is resized to fit.
 * @param {import("./sheet.js").Sheet} sheet
 * @param {number} width In pixels.
 */
export function paintSheet(context, { height, shapes, lines, colour }, width) {
  const scale = width / SHEET_WIDTH;
  Object.assign(context.canvas, { width, height: Math.round(height * scale) });
  context.fillStyle = colour("background");
  context.fillRect(0, 0, width, context.canvas.height);
  context.setTransform(scale, 0, 0, scale, PADDING * scale, PADDING * scale);
  context.lineCap = context.lineJoin = "round";

  context.textAlign = "center";
  for (const { path, text = "", x = 0, y = 0, size, bold, fill, stroke, width = 1, dash } of shapes) {
    if (fill) context.fillStyle = colour(fill);
    if (!path) {
      context.font = fontOf(size, bold);
      context.fillText(text, x, y);
    } else if (fill) context.fill(new Path2D(path));
    if (!stroke) continue;
    Object.assign(context, { strokeStyle: colour(stroke), lineWidth: width });
    context.setLineDash(dash ? [dash] : []);
    context.stroke(new Path2D(path));
  }

  context.textAlign = "left";
  for (const { y, size, phrases } of lines) {
    let x = 0;
    for (const { text, fill, bold } of phrases) {
      Object.assign(context, { font: fontOf(size, bold), fillStyle: colour(fill) });
      context.fillText(text, x, y);
      x += context.measureText(text).width;
    }
  }
}
