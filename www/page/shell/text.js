// The page's own text, in the viewer's language.
import { translator } from "../../messages/catalogue.js";
import "../../messages/page/shell.js";

let current = translator("en");
/** @type {(() => void)[]} */
const rewriters = [];

/** @type {import("../../messages/catalogue.js").Translator} */
export const t = Object.assign((/** @type {Parameters<typeof current>} */ ...args) => current(...args), current);

/**
 * Text that follows a change of language, for what stays on screen all the time, such as the header.
 * Views and dialogs are built afresh, and need only `t`.
 * @param {string | (() => string)} message Its key, or a function that words it.
 */
export function label(message) {
  const node = new Text();
  const rewrite = () => (node.data = typeof message === "string" ? t(message) : message());
  rewriters.push(rewrite);
  rewrite();
  return node;
}

/**
 * @param {string} code
 * @param {import("../../messages/catalogue.js").Messages} [messages] The page's. The player's must have been loaded.
 */
export function setLanguage(code, messages) {
  Object.assign(t, (current = translator(code, messages)));
  for (const rewrite of rewriters) rewrite();
}
