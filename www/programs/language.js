// Tells a program from a puzzle or a log. It is light enough to ask on every paste.

const SIGNS = {
  python: /^[ \t]*(?:def \w+\s*\(|class \w+.*:\s*$|(?:for \w.* in |while ).*:\s*$)/m,
  javascript:
    /\bfunction\b[\s*]*[\w$]*\s*\(|\b(?:const|let|var)\s+[\w$]+\s*=.*=>|\bclass [\w$]+\s*\{[^]*\b(?:const|let|var|this)\b/,
};
/** Java, C#, C, C++, Rust, Go and PHP have some of the signs above. */
const OTHER_LANGUAGE =
  /^\s*(?:#include\b|using System|package \w|<\?php|(?:pub )?fn \w+\(|(?:public|private|static) [\w<>[\] ]+ \w+\()/m;

/**
 * @param {string} text
 * @returns {import("./types.js").Language | null}
 */
export function languageOf(text) {
  if (OTHER_LANGUAGE.test(text)) return null;
  if (SIGNS.python.test(text)) return "python";
  return SIGNS.javascript.test(text) ? "javascript" : null;
}
