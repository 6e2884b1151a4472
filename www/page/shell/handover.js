// Ways to hand something to the viewer: a file, or the clipboard.
import { h } from "../../player/api.js";
import { t } from "./text.js";
import { button } from "./widgets.js";

const CONFIRM_MS = 2000;
/** Long enough for the browser to have started the download. */
const KEEP_FILE_MS = 60_000;

/**
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}

/**
 * A button that copies text, and says for a moment whether that worked.
 * @param {string | Node} label
 * @param {() => string} text
 */
export function copyButton(label, text) {
  const element = button(label, async () => {
    element.textContent = t((await copy(text(), element)) ? "page.copied" : "page.copyFailed");
    setTimeout(() => element.replaceChildren(label), CONFIRM_MS);
  });
  element.setAttribute("aria-live", "polite");
  return element;
}

/**
 * @param {string} text
 * @param {HTMLElement} beside
 */
async function copy(text, beside) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page served over plain HTTP, as on a school's network, has no clipboard API.
    const box = h("textarea", { class: "unseen" }, text);
    beside.after(box);
    box.select();
    const copied = document.execCommand("copy");
    box.remove();
    beside.focus();
    return copied;
  }
}

/**
 * A line of CSV, in which no text can become a spreadsheet formula.
 * @param {(string | number)[]} fields
 */
export function csvRow(fields) {
  const quoted = fields.map((value) => {
    if (typeof value === "number") return String(value);
    const text = /^\s*[=+\-@]|^[\t\r]/.test(value) ? `'${value}` : value;
    return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  });
  return `${quoted.join(",")}\r\n`;
}

/**
 * The start of a CSV file. Without the byte order mark, Excel does not read it as UTF-8.
 * @param {string[]} columns
 */
export const csvHead = (columns) => new Blob(["\uFEFF", csvRow(columns)]);
