// Mouse, touch and wheel on the strip. A plain wheel or a vertical swipe is left to scroll the page.

/**
 * @typedef {object} Gestures Each gets fractions of the strip's width and height.
 * @property {(across: number) => void} scrub
 * @property {(dragging: boolean) => void} drag
 * @property {(spot: [number, number] | null) => void} point
 * @property {(factor: number, across: number) => void} zoom
 */

/** How far a finger moves, in pixels, before it counts as a drag. */
const SLOP = 6;

/**
 * @param {HTMLElement} strip
 * @param {Gestures} gestures
 */
export function listenForGestures(strip, { scrub, drag, point, zoom }) {
  /** @type {Map<number, number>} Where each pointer that is down last was. */
  const down = new Map();
  /** @type {"idle" | "touched" | "dragging" | "pinching"} */
  let state = "idle";

  /** @type {(x: number, y?: number) => [number, number]} */
  const spot = (x, y = 0) => {
    const { left, top, width, height } = strip.getBoundingClientRect();
    return [(x - left) / width, (y - top) / height];
  };
  const enter = (/** @type {typeof state} */ next) => drag((state = next) === "dragging");

  strip.onpointerdown = (event) => {
    if (event.button) return;
    down.set(event.pointerId, event.clientX);
    strip.setPointerCapture(event.pointerId);
    // A finger may be about to scroll the page, so it does not seek yet.
    enter(down.size > 1 ? "pinching" : event.pointerType === "touch" ? "touched" : "dragging");
    if (state === "dragging") scrub(spot(event.clientX)[0]);
  };
  strip.onpointermove = ({ pointerId, clientX, clientY }) => {
    const last = down.get(pointerId);
    if (last === undefined) return point(spot(clientX, clientY));
    if (state === "touched" && Math.abs(clientX - last) < SLOP) return;
    down.set(pointerId, clientX);
    if (state === "pinching") {
      const other = [...down].find(([id]) => id !== pointerId)?.[1];
      const apart = (/** @type {number} */ x) => Math.max(Math.abs(x - (other ?? x)), 20);
      return zoom(apart(clientX) / apart(last), spot(other ?? clientX)[0]);
    }
    enter("dragging");
    point(null);
    scrub(spot(clientX)[0]);
  };
  strip.onpointerup = strip.onpointercancel = ({ type, pointerId, clientX, clientY }) => {
    if (state === "touched" && type === "pointerup") {
      scrub(spot(clientX)[0]);
      point(spot(clientX, clientY));
    }
    down.delete(pointerId);
    if (!down.size) enter("idle");
  };
  strip.onpointerleave = (event) => event.pointerType !== "touch" && point(null);
  strip.onblur = () => point(null);
  strip.addEventListener(
    "wheel",
    (event) => {
      if (!event.ctrlKey && !event.metaKey && !event.altKey) return;
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
      zoom(2 ** (-pixels / 100), spot(event.clientX)[0]);
    },
    { passive: false },
  );
}
