// Looks a message up by key and fills in its {placeholders}. The result is only ever used as text.
import player from "./player.js";

/** @typedef {Record<string, string>} Messages */
/** @typedef {(key: string, values?: Record<string, string | number>) => string} Translate */

/** The event on `window` by which a language file says that it has loaded. */
export const MESSAGES_EVENT = "sudoku-steps-messages";

/** @type {Messages} The page adds its own sections. */
export const english = { ...player };

/** Language files fill this global, so that they can load before the player or after it. */
const loaded = () => /** @type {{ sudokuStepsMessages?: Record<string, Messages> }} */ (globalThis).sudokuStepsMessages;

/**
 * The loaded language that serves a tag: "cs" serves "cs-CZ".
 * @param {string} tag
 * @returns {[string, Messages]}
 */
function language(tag) {
  const tables = Object.entries(loaded() ?? {});
  for (const parts = tag.toLowerCase().split("-"); parts.length; parts.pop()) {
    const found = tables.find(([name]) => name.toLowerCase() === parts.join("-"));
    if (found) return found;
  }
  return ["en", loaded()?.en ?? {}];
}

/**
 * @param {string} tag A language tag. English stands in where it is not loaded.
 * @param {Messages} [replacements] An author's own wording.
 * @returns {Translate & { lang: string }}
 */
export function translator(tag, replacements = {}) {
  const [lang, table] = language(tag);
  const [numbers, plurals] = [new Intl.NumberFormat(lang), new Intl.PluralRules(lang)];
  /** @type {Translate} */
  const translate = (key, values = {}) => {
    const plural = typeof values.count === "number" ? `${key}.${plurals.select(values.count)}` : key;
    const source = [replacements, table, english].find((messages) => messages[plural] ?? messages[key]);
    return (source?.[plural] ?? source?.[key] ?? "").replace(/\{(\w+)\}/g, (placeholder, name) => {
      const value = values[name] ?? placeholder;
      return typeof value === "number" ? numbers.format(value) : value;
    });
  };
  return Object.assign(translate, { lang });
}

/**
 * An error in the viewer's language, or in the engine's words where the catalogue has none.
 * @param {import("../engine/types.js").Failure} error
 * @param {Translate} t
 */
export const describeError = ({ code, line, details, message }, t) =>
  // The catalogue's cell count names no line, and its digit too big does. Otherwise the engine's words fit.
  (code !== (line ? "cell-count" : "digit-too-big") && t(`error.${code}`, details)) || message;
