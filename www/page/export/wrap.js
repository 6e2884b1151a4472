// Breaks a caption into lines, which neither a canvas nor SVG does by itself.

/** Scripts that put no spaces between words, and their punctuation. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\u3001-\u303f\uff01-\uff60]/u;
const NEVER_FIRST = /^[\s\p{Pe}\p{Pf}\p{Po}]/u;
const NEVER_LAST = /[\p{Ps}\p{Pi}]$/u;

/**
 * @param {string} text
 * @param {string} lang
 * @returns {number[]} Where a line may end, as offsets into the text.
 */
function breaksIn(text, lang) {
  const breaks = [];
  for (const { index } of new Intl.Segmenter(lang, { granularity: "word" }).segment(text)) {
    const [before, after] = [text.charAt(index - 1), text.charAt(index)];
    const betweenWords = UNSPACED.test(before + after) && !NEVER_FIRST.test(after) && !NEVER_LAST.test(before);
    if (index && (before === " " || betweenWords)) breaks.push(index);
  }
  return [...breaks, text.length];
}

/**
 * @param {string} text With single spaces, and no line breaks.
 * @param {string} lang
 * @param {(start: number, end: number) => boolean} fits Whether this part of the text fits on a line.
 * @param {number} mostLines
 * @returns {[start: number, end: number][]}
 */
export function wrap(text, lang, fits, mostLines) {
  const breaks = breaksIn(text, lang);
  /** @type {[number, number][]} */
  const lines = [];
  for (let start = 0, end = 0; start < text.length && lines.length < mostLines; start = end) {
    for (const candidate of breaks) {
      if (candidate <= start) continue;
      if (!fits(start, candidate)) break;
      end = candidate;
    }
    // A word longer than a line is cut between two letters.
    if (end === start) {
      for (const { segment } of new Intl.Segmenter(lang).segment(text.slice(start))) {
        if (end > start && !fits(start, end + segment.length)) break;
        end += segment.length;
      }
    }
    lines.push([start, end]);
  }
  return lines;
}
