// The languages that the player is translated into. Each has its messages in lang/CODE.js, built to dist/lang/CODE.js.

/** @type {Record<string, { name: string, aliases?: string[] }>} Its own name for itself, and other tags that it serves. */
export const LANGUAGES = {
  bg: { name: "Български" },
  cs: { name: "Čeština" },
  nb: { name: "Norsk", aliases: ["no"] },
  tr: { name: "Türkçe" },
  "zh-Hant": { name: "繁體中文", aliases: ["zh-TW", "zh-HK", "zh-MO"] },
};

/** @param {string} code */
export const tagsOf = (code) => [code, ...(LANGUAGES[code].aliases ?? [])];

/**
 * The code of the translation that serves a language tag, if any: "nb" for "no-NO".
 * @param {string} tag
 */
export const translationFor = (tag) =>
  Object.keys(LANGUAGES).find((code) =>
    tagsOf(code).some((served) => `${tag}-`.toLowerCase().startsWith(`${served.toLowerCase()}-`)),
  );
