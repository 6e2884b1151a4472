import { h } from "../../player/dom.js";

/**
 * Runs a classic script of dist/, which works from file:// too. It settles either way: look for what the script sets.
 * @param {string} src
 */
export async function loadScript(src) {
  const script = h("script", { src });
  await new Promise((settle) => document.head.append(Object.assign(script, { onload: settle, onerror: settle })));
  script.remove();
}
