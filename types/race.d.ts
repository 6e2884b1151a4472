// <sudoku-race>, which only sudoku-steps-full.js has. docs/element.md is its reference.

export interface RaceResult {
  /** As in the attribute `methods`, without any order that is the default. */
  method: string;
  /** False if the race was ended first. The counts are then those so far. */
  finished: boolean;
  place: number;
  backtrack: number;
  /** Computing time in milliseconds; null unless it finished. */
  ms: number | null;
}

export interface SudokuRaceEventMap extends Omit<HTMLElementEventMap, "ended" | "error"> {
  /** The race is over, and `results` has been set. */
  ended: CustomEvent<{ position: number }>;
  /** It cannot race, and says why in its place. */
  error: CustomEvent<{ code: string; message: string }>;
}

export interface SudokuRaceElement extends HTMLElement {
  puzzle: string | null;
  symbols: string | null;
  /** Two or more, separated by spaces, such as "backtracking forward-checking:mrv:lcv". */
  methods: string | null;
  /** Placements a second. Without it, the speed keeps rising. */
  speed: number | "max" | null;
  theme: "auto" | "light" | "dark" | "page" | null;
  /** Resolves once it shows its boards, or an error. */
  readonly ready: Promise<void>;
  /** The clock: the most placements that any method has made. */
  readonly position: number;
  readonly playing: boolean;
  /** One for each lane once the race is over, and null until then. */
  readonly results: RaceResult[] | null;
  play(): void;
  pause(): void;
  /** Pauses, and has each method place one digit. */
  next(): void;
  /** Pauses, and sets the clock to `n` placements without blocking the page. */
  seek(n: number): Promise<void>;
  /** Ends the race where it stands, and shows the result. */
  end(): void;

  addEventListener<Type extends keyof SudokuRaceEventMap>(
    type: Type,
    listener: (this: SudokuRaceElement, event: SudokuRaceEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement["addEventListener"]>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "sudoku-race": SudokuRaceElement;
  }
}
