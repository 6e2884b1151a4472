// A range of steps as an animated GIF.
import { FASTEST_EXPLAINED } from "../../player/moment.js";
import { paintSheet } from "./canvas.js";
import { choosePositions, momentOf, seek } from "./clip.js";
import { GifWriter } from "./gif-writer.js";
import { captionLines, composeSheet, contextFor } from "./sheet.js";

/** How long the last frame and a frame with a note stay, in milliseconds. */
const PAUSE_MS = 3000;
/** The share of the progress bar that goes to finding the moments. */
const SEEKING_SHARE = 0.2;

/**
 * @param {import("./clip.js").Clip} clip
 * @param {{ width: number, speed: number }} options In pixels, and in frames a second.
 * @returns {import("./clip.js").Work<{ file: Blob, frames: number, sampled: boolean }>}
 */
export function* gifFile(clip, { width, speed }) {
  const { search, settings, t } = clip;
  const { positions, sampled } = yield* choosePositions(clip);
  const last = positions.length - 1;
  const frames = [];
  let rows = 0;
  for (const [index, position] of positions.entries()) {
    yield* seek(search, position, (SEEKING_SHARE * index) / positions.length);
    const held = index === last || Boolean(settings.notes.get(position));
    const moment = momentOf(clip, speed > FASTEST_EXPLAINED && !held);
    rows = Math.max(rows, captionLines(moment.caption, t.lang).length);
    frames.push({ moment, delay: held ? PAUSE_MS : 1000 / speed });
  }

  const context = contextFor(t.lang);
  const length = clip.length ?? search.length();
  let writer;
  for (const [index, { moment, delay }] of frames.entries()) {
    const progress = SEEKING_SHARE + ((1 - SEEKING_SHARE) * index) / frames.length;
    yield progress;
    const sheet = composeSheet(moment, clip, { length, rows, done: last ? index / last : 1 });
    paintSheet(context, sheet, width);
    writer ??= new GifWriter(sheet.colour);
    yield* writer.add(context.getImageData(0, 0, width, context.canvas.height), delay, progress);
  }
  return { file: /** @type {GifWriter} */ (writer).finish(), frames: frames.length, sampled };
}
