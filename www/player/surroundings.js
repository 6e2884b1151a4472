// What a player needs to know of the page around it: its language, its colour scheme, and whether it is seen.
import { MESSAGES_EVENT } from "../messages/catalogue.js";

/**
 * The language that an element inherits, also through shadow roots.
 * @param {Element} element
 * @returns {string}
 */
export function languageOf(element) {
  const root = element.getRootNode();
  return element.closest("[lang]")?.getAttribute("lang") ?? (root instanceof ShadowRoot ? languageOf(root.host) : "en");
}

/**
 * @param {Element} host
 * @param {Element} strip The element whose size matters.
 * @param {{ seen: (seen: boolean) => void, resized: (size: DOMRectReadOnly) => void, changed: () => void }} report
 *   `changed` is for the host's children, the language and the colours.
 * @returns {() => void} Stops watching.
 */
export function watchSurroundings(host, strip, { seen, resized, changed }) {
  let onScreen = false;
  const reportSeen = () => seen(onScreen && !document.hidden);
  const view = new IntersectionObserver((entries) => {
    onScreen = entries[entries.length - 1].isIntersecting;
    reportSeen();
  });
  view.observe(host);
  const size = new ResizeObserver(([entry]) => resized(entry.contentRect));
  size.observe(strip);
  const content = new MutationObserver((records) => {
    // What the page slots in is no part of the author's settings.
    const within = (/** @type {Node} */ node) => (node instanceof Element ? node : node.parentElement);
    if (records.some(({ target }) => target === host || !within(target)?.closest("sudoku-steps>[slot]"))) changed();
  });
  const attributeFilter = ["data-step", "data-message"];
  content.observe(host, { childList: true, characterData: true, subtree: true, attributeFilter });
  content.observe(document.documentElement, { subtree: true, attributeFilter: ["lang"] });

  const listening = new AbortController();
  const { signal } = listening;
  document.addEventListener("visibilitychange", reportSeen, { signal });
  addEventListener(MESSAGES_EVENT, changed, { signal });
  const schemes = ["(prefers-color-scheme:dark)", "(forced-colors:active)"].map((query) => matchMedia(query));
  for (const scheme of schemes) scheme.addEventListener("change", changed, { signal });

  return () => {
    for (const observer of [view, size, content]) observer.disconnect();
    listening.abort();
  };
}

export const motionIsWelcome = () => !matchMedia("(prefers-reduced-motion:reduce)").matches;
