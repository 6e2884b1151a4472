// The textbook's terms: a dialog that explains them, and links to it from any text.
import "./glossary.css";
import "../../messages/page/glossary.js";
import { h } from "../../player/api.js";
import { t } from "./text.js";
import { button, dialog, showOnce } from "./widgets.js";

const TERMS = [
  "arc",
  "backtracking",
  "baseCase",
  "stack",
  "constraint",
  "csp",
  "depthFirst",
  "domain",
  "exactCover",
  "forward",
  "heuristic",
  "lcv",
  "mrv",
  "pruning",
  "recursion",
];

/** @param {string} [wanted] The term to open it at. */
export function showGlossary(wanted) {
  if (document.querySelector("dialog.glossary")) return;
  const entries = TERMS.map((term) => ({ term, name: t(`term.${term}.name`) }))
    .sort((a, b) => a.name.localeCompare(b.name, t.lang))
    .map(({ term, name }) =>
      h(
        "div",
        { tabindex: -1, "aria-current": term === wanted && "true" },
        h("dt", {}, name),
        h("dd", {}, t(`term.${term}`)),
      ),
    );
  const element = dialog(t("glossary"), h("dl", {}, ...entries));
  element.className = "glossary";
  showOnce(element);
  entries.find((entry) => entry.hasAttribute("aria-current"))?.focus();
}

/**
 * A text in which the first mention of each term links to the glossary. The text stays text.
 * @param {string} text
 * @returns {(string | Node)[]}
 */
export function withTerms(text) {
  const pairs = TERMS.flatMap((term) =>
    t(`term.${term}.words`)
      .split("|")
      .map((words) => [words, term]),
  );
  /** @type {Record<string, string>} */
  const termOf = Object.fromEntries(pairs);
  // The longest first, so that "constraint satisfaction" is not taken for "constraint".
  const longestFirst = Object.keys(termOf).sort((a, b) => b.length - a.length);
  const linked = new Set();
  // A match runs on to the end of its word, whose ending many languages change.
  const wordEnd = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}]*`;
  return text.split(new RegExp(`((?:${longestFirst.join("|")})${wordEnd})`, "iu")).map((piece, index) => {
    const term =
      index % 2 && termOf[longestFirst.find((words) => piece.toLowerCase().startsWith(words.toLowerCase())) ?? ""];
    if (!term || linked.has(term)) return piece;
    linked.add(term);
    return button(piece, () => showGlossary(term), { class: "term", "aria-haspopup": "dialog" });
  });
}
