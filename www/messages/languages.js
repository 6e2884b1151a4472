// The languages that there are translations into. Each is one file, lang/CODE.js, and the build lists them.
import listed from "#languages";

/** @type {Record<string, { name: string, aliases?: string[] }>} Its own name for itself, and other tags that it serves. */
export const LANGUAGES = listed;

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
