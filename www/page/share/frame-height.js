// How high an iframe must be, found by laying a player out where nobody sees it.
import { h } from "../../player/dom.js";
import { wordsOf } from "./own-words.js";

const WIDTH_STEP = 20;

/**
 * The most height that a player like this one needs, at any width from the narrowest to the widest.
 * @param {Element} element
 * @param {number} narrowest
 * @param {number} widest
 */
export async function frameHeight(element, narrowest, widest) {
  const probe = h("sudoku-steps", { inert: true }, ...wordsOf(element).map((child) => child.cloneNode(true)));
  for (const name of ["puzzle", "symbols", "method", "all", "panels", "lang"]) {
    if (element.hasAttribute(name)) probe.setAttribute(name, element.getAttribute(name) ?? "");
  }
  Object.assign(probe.style, { position: "fixed", bottom: "200%", visibility: "hidden" });
  document.body.append(probe);
  await probe.ready;
  let height = 0;
  for (let width = narrowest; width <= widest; width += WIDTH_STEP) {
    probe.style.width = `${width}px`;
    height = Math.max(height, probe.getBoundingClientRect().height);
    await new Promise((resume) => setTimeout(resume));
  }
  probe.remove();
  return Math.ceil(height);
}
