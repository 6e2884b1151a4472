// Importing sudoku-steps defines <sudoku-steps>, and exports only types. docs/element.md is its reference.
import type { Step } from "./engine.js";

export type { Step };

export interface SudokuStepsEventMap extends Omit<HTMLElementEventMap, "ended" | "error"> {
  /** The position has changed. It fires once a frame at most. */
  step: CustomEvent<{ position: number; step: Step | null }>;
  /** It has arrived at `to`, or at the end of the run. */
  ended: CustomEvent<{ position: number }>;
  /** It cannot play, and says why in its place. */
  error: CustomEvent<{ code: string; message: string }>;
}

export interface SudokuStepsElement extends HTMLElement {
  /** Resolves once it shows its first position, or an error. */
  readonly ready: Promise<void>;
  /** Steps taken. */
  readonly position: number;
  /** Steps in the whole run; null until known. */
  readonly length: number | null;
  /** The latest step; null at the start. */
  readonly step: Step | null;
  /** A copy of the cells. */
  readonly board: number[];
  readonly playing: boolean;
  play(): void;
  pause(): void;
  /** Pauses and takes one step; null once the run is over. */
  next(): Step | null;
  /** Pauses and undoes one step; null at the start. */
  back(): Step | null;
  /** Goes to the state after `n` steps, without blocking the page. A later move ends it. */
  seek(n: number): Promise<void>;

  addEventListener<Type extends keyof SudokuStepsEventMap>(
    type: Type,
    listener: (this: SudokuStepsElement, event: SudokuStepsEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement["addEventListener"]>): void;
  removeEventListener<Type extends keyof SudokuStepsEventMap>(
    type: Type,
    listener: (this: SudokuStepsElement, event: SudokuStepsEventMap[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...args: Parameters<HTMLElement["removeEventListener"]>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "sudoku-steps": SudokuStepsElement;
  }
}
