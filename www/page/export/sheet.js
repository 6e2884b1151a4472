// One exported picture: the board's own shapes, with the caption and the step's number under them.
import { h } from "../../player/dom.js";
import { BOARD } from "../../player/board/geometry.js";
import { drawBoard } from "../../player/board/scene.js";
import { PALETTE } from "../../player/palette.js";
import { wrap } from "./wrap.js";
/** @import { Moment } from "../../player/moment.js" */
/** @import { Colour } from "../../player/palette.js" */
/** @import { Clip } from "./clip.js" */

/** @typedef {{ text: string, fill: Colour, bold?: boolean }} Phrase */

/**
 * Measured in the board's units, from the corner of the grid.
 * @typedef {object} Sheet
 * @property {number} height
 * @property {import("../../player/board/scene.js").Shape[]} shapes
 * @property {{ y: number, size: number, phrases: Phrase[] }[]} lines Text that starts at the left edge of the grid.
 * @property {(colour: Colour) => string} colour
 * @property {string} lang
 */

export const PADDING = 50;
export const SHEET_WIDTH = BOARD + 2 * PADDING;
export const FONT = "system-ui, sans-serif";
const [CAPTION_SIZE, LINE_HEIGHT, STATUS_SIZE, BAR_WIDTH] = [34, 46, 28, 8];
const BOTTOM_MARGIN = 36;
const MOST_LINES = 20;
/** An SVG file may be shown in a wider font than the one that was measured. */
const LINE_WIDTH = BOARD * 0.97;

/** @type {(size?: number, bold?: boolean) => string} */
export const fontOf = (size, bold) => `${bold ? 700 : 400} ${size}px ${FONT}`;

/** @param {string} lang It decides between the Chinese and the Japanese form of a character. */
export const contextFor = (lang) =>
  /** @type {CanvasRenderingContext2D} */ (h("canvas", { lang }).getContext("2d", { willReadFrequently: true }));

/** @type {CanvasRenderingContext2D | undefined} */
let ruler;

/** @param {Phrase} phrase */
function widthOf({ text, bold }) {
  ruler ??= contextFor("");
  ruler.font = fontOf(CAPTION_SIZE, bold);
  return ruler.measureText(text).width;
}

/**
 * @param {Moment["caption"]} caption
 * @param {string} lang
 * @returns {Phrase[][]}
 */
export function captionLines(caption, lang) {
  const tidy = (/** @type {string} */ words) => words.replace(/[ \t\r\n]+/g, " ").trim();
  const [text, leadEnd] = [tidy(`${caption.lead} ${caption.detail}`), tidy(caption.lead).length];
  /** @type {(start: number, end: number) => Phrase[]} */
  const phrasesOf = (start, end) => [
    { text: text.slice(start, Math.min(end, leadEnd)), fill: caption.tone, bold: true },
    { text: text.slice(Math.max(start, leadEnd), end).trimEnd(), fill: "ink" },
  ];
  /** @type {(start: number, end: number) => boolean} */
  const fits = (start, end) => phrasesOf(start, end).reduce((sum, phrase) => sum + widthOf(phrase), 0) <= LINE_WIDTH;
  const spans = wrap(text, lang, fits, MOST_LINES);
  const lines = spans.map((span) => phrasesOf(...span));
  if ((spans.at(-1)?.[1] ?? 0) < text.length) lines[MOST_LINES - 1][1].text += "…";
  return lines;
}

/**
 * @param {Moment} moment
 * @param {Pick<Clip, "t" | "dark">} clip
 * @param {{ length?: number, rows?: number, done?: number }} options The length of the run, where it is known; how
 *   many lines to keep room for, so that frames are all one size; and the share of an animation that has played.
 * @returns {Sheet}
 */
export function composeSheet(moment, { t, dark }, { length, rows = 0, done }) {
  const caption = captionLines(moment.caption, t.lang);
  const baseline = (/** @type {number} */ row) => BOARD + 58 + row * LINE_HEIGHT;
  const lines = caption.map((phrases, row) => ({ y: baseline(row), size: CAPTION_SIZE, phrases }));
  const { position } = moment;
  let bottom = baseline(Math.max(rows, caption.length)) + 6;
  // With no total to show, the number alone says it in any language.
  const text = length ? t("status", { position, length }) : `#${position.toLocaleString(t.lang)}`;
  lines.push({ y: bottom, size: STATUS_SIZE, phrases: [{ text, fill: "muted" }] });

  const shapes = drawBoard(moment);
  if (done !== undefined) {
    bottom += 24;
    const bar = (/** @type {number} */ share) => `M${BAR_WIDTH / 2} ${bottom}h${share * (BOARD - BAR_WIDTH)}`;
    shapes.push({ key: "track", path: bar(1), stroke: "line", width: BAR_WIDTH });
    shapes.push({ key: "played", path: bar(done), stroke: "placed", width: BAR_WIDTH });
  }
  return {
    height: PADDING + bottom + BOTTOM_MARGIN,
    shapes,
    lines,
    lang: t.lang,
    colour: (name) => PALETTE[name][dark ? 1 : 0],
  };
}
