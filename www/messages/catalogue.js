// Looks a message up by key and fills in its {placeholders}. The result is only ever used as text.
import player from "./player.js";

/** @typedef {Record<string, string>} Messages */
/** @typedef {(key: string, values?: Record<string, string | number>) => string} Translate */
/** @typedef {Translate & { lang: string, has: (key: string) => boolean, number: (value: number) => string }} Translator */

/** The event on `window` by which a language file says that it has loaded. */
export const MESSAGES_EVENT = "sudoku-steps-messages";

/** @param {string} key Such as "restored.one", which gives "restored". */
export const withoutPlural = (key) => key.replace(/\.(zero|one|two|few|many|other)$/, "");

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

/** @type {Map<string, { numbers: Intl.NumberFormat, plurals: Intl.PluralRules }>} */
const formatsByLanguage = new Map();

/** @param {string} lang Its formats are slow to make, so they are made once, and only when needed. */
function formatsOf(lang) {
  const formats = formatsByLanguage.get(lang) ?? {
    numbers: new Intl.NumberFormat(lang),
    plurals: new Intl.PluralRules(lang),
  };
  formatsByLanguage.set(lang, formats);
  return formats;
}

/**
 * A key with no message is a mistake in the program. It is shown in the message's place, and reported as an error.
 * Only the keys of errors may be missing, since the engine has words of its own for those: they give "".
 * @param {string} tag A language tag. English stands in where it is not loaded.
 * @param {Messages} [replacements] An author's own wording.
 * @returns {Translator}
 */
export function translator(tag, replacements = {}) {
  const [lang, table] = language(tag);
  /** @type {(value: number) => boolean} These need no format, which would take longer to make than the first board. */
  const isPlain = (value) => lang === "en" && Number.isSafeInteger(value);
  /** @type {Translator["number"]} */
  const number = (value) =>
    isPlain(value) ? String(value).replace(/\B(?=(\d{3})+$)/g, ",") : formatsOf(lang).numbers.format(value);
  /** @type {(count: number) => string} */
  const category = (count) =>
    isPlain(count) ? (count === 1 ? "one" : "other") : formatsOf(lang).plurals.select(count);

  /** @type {(key: string, plural?: string) => string | undefined} */
  const find = (key, plural = key) => {
    const source = [replacements, table, english].find((messages) => messages[plural] ?? messages[key]) ?? english;
    return source[plural] ?? source[key];
  };

  /** @type {Translate} */
  const translate = (key, values = {}) => {
    const message = find(key, typeof values.count === "number" ? `${key}.${category(values.count)}` : key);
    if (message === undefined && key.startsWith("error.")) return "";
    if (message === undefined) Promise.reject(new Error(`There is no message with the key "${key}".`));
    return (message ?? key).replace(/\{(\w+)\}/g, (placeholder, name) => {
      const value = values[name];
      return typeof value === "number" ? number(value) : typeof value === "string" ? value : placeholder;
    });
  };
  return Object.assign(translate, { lang, number, has: (/** @type {string} */ key) => find(key) !== undefined });
}

/**
 * An error in the viewer's language, or in the engine's words where the catalogue has none.
 * @param {import("../engine/types.js").Failure} error
 * @param {Translate} t
 */
export function describeError({ code, line, details, message }, t) {
  // The catalogue's "cell-count" cannot name a line, and its "digit-too-big" must name one.
  const fits = code !== (line ? "cell-count" : "digit-too-big");
  return (fits && t(`error.${code}`, details)) || message;
}
