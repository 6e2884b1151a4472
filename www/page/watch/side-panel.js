/** @import { App } from "../shell/app.js" */
/** @import { Moment } from "../../player/moment.js" */
/** @import { Playback } from "../../player/playback.js" */

/**
 * Offers a panel beside the board that only the page has, and draws it whenever it is on show.
 * @param {App} app
 * @param {{ name: string, element: HTMLElement, applies: () => boolean,
 *   draw: (playback: Playback, moment: Moment) => void }} panel
 */
export function offerSidePanel(app, { name, element, applies, draw }) {
  const { player } = app;
  app.offeredPanels.set(name, applies);
  app.places.side.append(element);
  app.watch(() => {
    player.sync();
    element.hidden = !app.pagePanels.has(name) || !applies() || !player.playback;
    player.repaint();
  });
  player.watchers.add((moment) => {
    if (!element.hidden && player.playback) draw(player.playback, moment);
  });
}

/**
 * Sizes a diagram in pixels of the usual text size, so that it grows with the page and when presenting.
 * @param {SVGElement} picture
 * @param {number} width
 * @param {number} height
 */
export function sizeDiagram(picture, width, height) {
  picture.setAttribute("viewBox", `0 0 ${width} ${height}`);
  picture.style.width = `calc(${width / 16}rem * var(--diagram-scale, 1))`;
}

/**
 * Lets `look` move a run about, and then puts it back.
 * @template T
 * @param {import("../../engine/types.js").Search} search
 * @param {() => T} look
 */
export function lookAround(search, look) {
  const position = search.position();
  const result = look();
  search.seek("steps", position, Infinity);
  return result;
}
