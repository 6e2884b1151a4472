// The keys that work a player.
/** @import { Player } from "./player.js" */

/** Where typing must never work the player. */
const TEXT_ENTRY = "input:not([type=checkbox],[type=range]),select,textarea,dialog,[contenteditable]";
/** @type {Record<string, string>} The controls that a key works, and which therefore keep it. Sliders keep the rest. */
const KEPT_BY = { " ": "button,summary,a,[type=checkbox]", k: "select" };

/**
 * @param {Player} player
 * @param {KeyboardEvent} event
 */
export function pressKey(player, event) {
  const target = /** @type {Element} */ (event.composedPath()[0]);
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  if (target.closest(`${KEPT_BY[event.key] ?? "[type=range]"},${TEXT_ENTRY}`)) return;
  if (player.act(event.key)) event.preventDefault();
}

/**
 * A key that the player or one of its controls uses must not also turn the page's slide.
 * @param {HTMLElement} host
 */
export function keepUsedKeys(host) {
  host.shadowRoot?.addEventListener("keydown", (event) => {
    const { target, key, defaultPrevented } = /** @type {KeyboardEvent & { target: Element }} */ (event);
    const used = defaultPrevented || key === " " || (target.matches("input") && !/^(Escape|Tab|Page)/.test(key));
    if (used && !host.contains(target)) event.stopPropagation();
  });
}
