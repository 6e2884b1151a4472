// Turns pictures into the frames of a GIF, each holding only what differs from the one before.
import { GIFEncoder } from "gifenc";
/** @import { Colour } from "../../player/palette.js" */

/** @type {Colour[]} */
const GROUNDS = ["paper", "background", "placed-tint", "fail-tint", "solved-tint", "erased-tint", "strip"];
/** @type {Colour[]} */
const INKS = ["ink", "muted", "line", "placed", "fail", "guess", "solved", "doomed"];
/** The shares of ink in the pixels at the edge of a stroke. */
const BLENDS = [0.25, 0.5, 0.75];
/** The index that lets the frame before show through. It lies past the colours. */
const UNCHANGED = 255;
const KEEP_FRAME = 1;
/** A frame starts with 8 bytes of timing and a separator. Its left and its top follow. */
const CORNER_OFFSET = 9;

/**
 * The theme's own colours, exactly, and their blends. One table serves all frames, so that nothing flickers.
 * @param {(colour: Colour) => string} colour
 */
function paletteOf(colour) {
  const channels = (/** @type {Colour} */ name) => [1, 3, 5].map((at) => parseInt(colour(name).slice(at, at + 2), 16));
  const [grounds, inks] = [GROUNDS.map(channels), INKS.map(channels)];
  const blends = grounds.flatMap((ground) =>
    inks.flatMap((ink) =>
      BLENDS.map((share) => ground.map((value, at) => Math.round(value + (ink[at] - value) * share))),
    ),
  );
  return [...grounds, ...inks, ...blends];
}

export class GifWriter {
  #encoder = GIFEncoder();
  /** @type {Map<number, number>} The index of each pixel value met so far. */
  #indexes = new Map();
  /** @type {Uint32Array | null} */
  #before = null;
  #palette;

  /** @param {(colour: Colour) => string} colour */
  constructor(colour) {
    this.#palette = paletteOf(colour);
  }

  /**
   * Adds a frame, yielding `progress` between the stages.
   * @param {ImageData} image
   * @param {number} delay How long it stays, in milliseconds.
   * @param {number} progress
   * @returns {import("./clip.js").Work<void>}
   */
  *add(image, delay, progress) {
    const [now, before] = [new Uint32Array(image.data.buffer), this.#before];
    const area = before
      ? changedArea(now, before, image.width)
      : { left: 0, top: 0, width: image.width, height: image.height };
    yield progress;
    const pixels = this.#indexed(now, image.width, area);
    yield progress;

    const start = this.#encoder.bytesView().length;
    this.#encoder.writeFrame(pixels, area.width, area.height, {
      palette: before ? undefined : Array.from({ length: UNCHANGED + 1 }, (_, at) => this.#palette[at] ?? [0, 0, 0]),
      delay,
      dispose: KEEP_FRAME,
      transparent: Boolean(before),
      transparentIndex: UNCHANGED,
    });
    if (before) {
      // gifenc has no option for a frame's place, and writes 0, 0.
      const corner = new DataView(this.#encoder.bytesView().buffer, start + CORNER_OFFSET);
      corner.setUint16(0, area.left, true);
      corner.setUint16(2, area.top, true);
    }
    this.#before = now;
  }

  finish() {
    this.#encoder.finish();
    return new Blob([this.#encoder.bytesView()], { type: "image/gif" });
  }

  /**
   * @param {Uint32Array} now
   * @param {number} stride
   * @param {ReturnType<typeof changedArea>} area
   */
  #indexed(now, stride, { left, top, width, height }) {
    const [pixels, before] = [new Uint8Array(width * height), this.#before];
    let [value, index] = [-1, UNCHANGED];
    for (let y = 0, out = 0; y < height; y++) {
      for (let at = (top + y) * stride + left, end = at + width; at < end; at++) {
        // Long runs compress best, so a run of one colour goes on even through pixels that have it already.
        if (now[at] !== value) {
          const same = before !== null && now[at] === before[at];
          value = same ? -1 : now[at];
          index = same ? UNCHANGED : (this.#indexes.get(value) ?? this.#nearest(value));
        }
        pixels[out++] = index;
      }
    }
    return pixels;
  }

  /** @param {number} value */
  #nearest(value) {
    const [red, green, blue] = new Uint8Array(Uint32Array.of(value).buffer);
    const distances = this.#palette.map(
      (entry) => (entry[0] - red) ** 2 + (entry[1] - green) ** 2 + (entry[2] - blue) ** 2,
    );
    const index = distances.indexOf(Math.min(...distances));
    this.#indexes.set(value, index);
    return index;
  }
}

/**
 * The least rectangle that holds every change. A frame must have a pixel, even if nothing changed.
 * @param {Uint32Array} now
 * @param {Uint32Array} before
 * @param {number} stride
 */
function changedArea(now, before, stride) {
  let [left, right, top, bottom] = [stride, 0, -1, 0];
  for (let at = 0; at < now.length; at++) {
    if (now[at] === before[at]) continue;
    left = Math.min(left, at % stride);
    right = Math.max(right, at % stride);
    bottom = Math.floor(at / stride);
    if (top < 0) top = bottom;
  }
  if (top < 0) return { left: 0, top: 0, width: 1, height: 1 };
  return { left, top, width: right - left + 1, height: bottom - top + 1 };
}
