// sudoku-steps/render: pictures of a run, with no DOM. docs/sharing.md is its reference.
import type { PuzzleLike, RunOptions } from "./engine.js";

export interface RenderOptions extends Omit<RunOptions, "writes"> {
  /** One line, a block of rows, or a puzzle from `parse`. */
  puzzle: string | PuzzleLike;
  /** How each digit is shown, the first for 1. */
  symbols?: string[];
  /** The position that a still shows: 0 by default, and the end if the run is shorter. */
  step?: number;
  /** Plays the range from `from` to `to` again and again, in place of a still. */
  animate?: boolean;
  from?: number;
  to?: number;
  /** Frames a second. By default 1, or as many as it takes to play within a minute. */
  speed?: number;
  skipRejects?: boolean;
  hindsight?: boolean;
  /** Any of `caption` (the default), `counts`, `code`, `stack` and `tree`. */
  panels?: string | string[];
  /** `auto`, the default, follows the viewer's dark mode. */
  theme?: "auto" | "light" | "dark";
  /** Rows, columns, boxes and cells to frame, such as "r1 c3 b1 r1c3". */
  highlight?: string | string[];
  /** Numbers the rows and columns, starting from this. */
  coordinates?: 0 | 1;
  /** A language whose file has been imported, such as "cs" after `import "sudoku-steps/lang/cs.js"`. */
  lang?: string;
  /** Your own explanations, by step. */
  notes?: Record<number, string>;
  /** Your own wording of the player's messages, by key. */
  messages?: Record<string, string>;
}

/** A still or an animated SVG with no script in it. Bad input throws an Error with a `code`. */
export function renderSVG(options: RenderOptions): string;
