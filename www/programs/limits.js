import { MAX_WRITES } from "../engine/writes.js";

/** What one run of a program on one puzzle may use. */
export const LIMITS = {
  /** On the puzzle that was chosen, or the program's own. */
  seconds: 20,
  /** On a test puzzle, which a right solver finishes in a moment. */
  testSeconds: 5,
  writes: MAX_WRITES,
  /** Characters printed. */
  output: 1_000_000,
  /** Calls within one another in JavaScript. Python has its own limit. */
  depth: 3000,
  megabytes: 512,
  /** Characters in the program's text. */
  source: 60_000,
};

/** @typedef {typeof LIMITS} Limits */
