// Importing sudoku-steps defines <sudoku-steps>, and exports only types. docs/element.md is its reference.
import type { Counts, Method, Step, Unit } from "./engine.js";
import type { RaceResult, SudokuRaceElement, SudokuRaceEventMap } from "./race.js";

export type { RaceResult, Step, SudokuRaceElement, SudokuRaceEventMap };

export interface SudokuStepsEventMap extends Omit<HTMLElementEventMap, "ended" | "error" | "change"> {
  /** The position has changed. It fires once a frame at most. */
  step: CustomEvent<{ position: number; step: Step | null }>;
  /** It has arrived at `to`, or at the end of the run. */
  ended: CustomEvent<{ position: number }>;
  /** It cannot play, and says why in its place. */
  error: CustomEvent<{ code: string; message: string }>;
  /** The reader has changed the puzzle of an `editable` board. */
  change: CustomEvent<{ puzzle: string; cells: number[] }>;
}

/** A property for each attribute. Null stands for an attribute that is absent. */
export interface SudokuStepsProperties {
  puzzle: string | null;
  symbols: string | string[] | null;
  method: Method | null;
  all: boolean;
  order: string | Unit[] | null;
  cellOrder: "reading" | "mrv" | "mrv-degree" | null;
  digitOrder: "rising" | "lcv" | null;
  speed: number | "max" | null;
  duration: number | null;
  skipRejects: boolean;
  hindsight: boolean;
  pauseAtStall: boolean;
  autoplay: boolean;
  loop: boolean;
  from: number | null;
  to: number | null;
  clip: boolean;
  panels: string | string[] | null;
  highlight: string | string[] | null;
  coordinates: 0 | 1 | boolean | null;
  theme: "auto" | "light" | "dark" | "page" | null;
  editable: boolean;
}

export interface SudokuStepsElement extends HTMLElement, SudokuStepsProperties {
  /** Resolves once it shows its first position, or an error. */
  readonly ready: Promise<void>;
  /** Steps taken. Setting it seeks. */
  position: number;
  /** The steps up to the position, by kind. */
  readonly counts: Counts;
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
  /** Plays forwards or backwards to position `n`, and pauses there. A later move ends it. */
  playTo(n: number): Promise<void>;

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

/** The props of the tag. A server writes them as attributes, so names have their hyphens, and lists are strings. */
export type SudokuStepsProps = {
  [Name in Exclude<keyof SudokuStepsProperties, "cellOrder" | "digitOrder" | "skipRejects" | "pauseAtStall">]?:
    | Exclude<SudokuStepsProperties[Name], unknown[]>
    | (number extends SudokuStepsProperties[Name] ? `${number}` : Name extends "coordinates" ? "0" | "1" : never);
} & {
  [Type in "step" | "ended" | "error" | "change" as `on${Type}`]?: (event: SudokuStepsEventMap[Type]) => unknown;
} & {
  position?: number | `${number}`;
  "cell-order"?: SudokuStepsProperties["cellOrder"];
  "digit-order"?: SudokuStepsProperties["digitOrder"];
  "skip-rejects"?: boolean;
  "pause-at-stall"?: boolean;
};

export type SudokuRaceProps = Partial<Pick<SudokuRaceElement, "puzzle" | "symbols" | "methods" | "theme">> & {
  speed?: SudokuStepsProps["speed"];
} & {
  [Type in "ended" | "error" as `on${Type}`]?: (event: SudokuRaceEventMap[Type]) => unknown;
};

// The empty interfaces merge with React's. They let this file compile in a project that has no React.
declare module "react" {
  interface HTMLAttributes<T> {}
  interface RefAttributes<T> {}
  namespace JSX {
    interface IntrinsicElements {
      "sudoku-steps": HTMLAttributes<SudokuStepsElement> & RefAttributes<SudokuStepsElement> & SudokuStepsProps;
      "sudoku-race": HTMLAttributes<SudokuRaceElement> & RefAttributes<SudokuRaceElement> & SudokuRaceProps;
    }
  }
}
