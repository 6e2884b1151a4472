import { Reading } from "#glue/glue.js";
import { demand } from "./arguments.js";
/** @import { Failure, Puzzle } from "./types.js" */

/** @typedef {string | Uint8Array} Source Text, or the bytes of a file in UTF-8, UTF-16 or Windows-1252. */

/** How much is handed to the engine at a time. */
const PIECE = 1 << 16;
/** About the share of the time that handing over takes. */
const FEEDING_SHARE = 0.1;

/** @param {Uint8Array} bytes */
function encodingOf(bytes) {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // With no byte order mark, UTF-16 shows in the zero half of each ASCII character.
  const zeros = [0, 0];
  bytes.subarray(0, 1000).forEach((byte, index) => (zeros[index % 2] += Number(byte === 0)));
  if (zeros[0] + zeros[1] >= 2) return zeros[1] > zeros[0] ? "utf-16le" : "utf-16be";
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes.subarray(0, PIECE), { stream: true });
    return "utf-8";
  } catch {
    // What Excel and older Windows programs write.
    return "windows-1252";
  }
}

/**
 * The text of a file in UTF-8 or UTF-16, with or without a byte order mark, or in Windows-1252.
 * @param {Uint8Array} bytes
 */
export const decodeText = (bytes) => new TextDecoder(encodingOf(bytes)).decode(bytes);

/**
 * The text in pieces, each with how much of the source it reaches.
 * @param {Source} source
 * @returns {Generator<[string, number], void>}
 */
function* piecesOf(source) {
  const decoder = typeof source === "string" ? null : new TextDecoder(encodingOf(source));
  for (let start = 0, end; start < source.length; start = end) {
    end = start + PIECE;
    if (typeof source === "string") {
      // Both halves of a surrogate pair must cross together.
      if ((source.codePointAt(end - 1) ?? 0) > 0xffff) end++;
      yield [source.slice(start, end), end];
    } else if (decoder) {
      yield [decoder.decode(source.subarray(start, end), { stream: end < source.length }), end];
    }
  }
}

/**
 * Reads in slices of time, so that a page stays responsive. `puzzles` and `errors` grow as it goes.
 * It frees itself when done; call `free` to give up earlier.
 * @param {Source} source
 */
export function startReading(source) {
  const isText = typeof source === "string";
  demand(isText || source instanceof Uint8Array, "The puzzle must be given as text, or as the bytes of a file.");
  const leastBytes = isText || !encodingOf(source).startsWith("utf-16") ? source.length : source.length / 2;
  /** @type {Reading | null} */
  let engine = new Reading(Math.min(leastBytes, 2 ** 31));
  const pieces = piecesOf(source);
  const reading = {
    /** @type {Puzzle[]} */
    puzzles: [],
    /** @type {Failure[]} */
    errors: [],
    /** From 0 to 1. */
    progress: 0,

    /**
     * @param {number} ms
     * @returns {boolean} True once there is no more to do.
     */
    work(ms) {
      if (!engine) return true;
      const deadline = performance.now() + ms;
      for (let piece = pieces.next(); !piece.done; piece = pieces.next()) {
        const [text, reach] = piece.value;
        if (!engine.feed(text)) pieces.return();
        reading.progress = FEEDING_SHARE * Math.min(1, reach / source.length);
        if (performance.now() >= deadline) return false;
      }
      const done = engine.work(deadline - performance.now(), reading.puzzles, reading.errors);
      reading.progress = done ? 1 : FEEDING_SHARE + (1 - FEEDING_SHARE) * engine.progress();
      if (done) reading.free();
      return done;
    },

    free() {
      engine?.free();
      engine = null;
    },
  };
  return reading;
}

/**
 * Reads the puzzles in a text, and goes on past a damaged one.
 * @param {Source} source
 * @returns {{ puzzles: Puzzle[], errors: Failure[] }}
 */
export function parseAll(source) {
  const { work, puzzles, errors } = startReading(source);
  work(Infinity);
  return { puzzles, errors };
}

/**
 * Reads the puzzles in a text, of which there is at least one. Throws the first fault.
 * @param {Source} source
 * @returns {Puzzle[]}
 */
export function parse(source) {
  const { puzzles, errors } = parseAll(source);
  if (errors.length > 0) throw errors[0];
  return puzzles;
}
