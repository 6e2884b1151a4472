// sudoku-steps/engine. docs/engine.md is its reference.

export interface Puzzle {
  /** 4, 6, 9, 16 or 25. */
  size: number;
  /** In reading order, with 0 for a blank. */
  cells: number[];
  /** How each digit is shown, the first for 1. */
  symbols: string[];
  name?: string;
}

/** Where a puzzle is taken, its cells are enough. */
export interface PuzzleLike {
  size?: number;
  cells: ArrayLike<number>;
  symbols?: string[];
}

export type Unit = "row" | "column" | "box";
export type Method =
  | "backtracking"
  | "fewest-candidates"
  | "forward-checking"
  | "arc-consistency"
  | "cross-hatching"
  | "dancing-links"
  | "validate";

/** One constraint of the puzzle: a cell needs a digit, or a unit needs a certain one. */
export type Need = { cell: number } | { unit: Unit; index: number; digit: number };

/** Cells count from 0 in reading order, and digits from 1. */
export type Step =
  | { kind: "place"; cell: number; digit: number; guess?: boolean; unit?: Unit; options?: number; need?: Need }
  | { kind: "reject"; cell: number; digit: number; unit: Unit; clash: number }
  | { kind: "backtrack"; cell: number; digit: number; deadEnd: number | null }
  | { kind: "solved" }
  | { kind: "exhausted" }
  | { kind: "strike"; cell: number; digit: number }
  | { kind: "prune"; cell: number; digit: number; by: number }
  | { kind: "stall" }
  | { kind: "stuck"; need: Need }
  | { kind: "inspect"; cell: number; mirror: number; repeats: { unit: Unit; cell: number; digit: number }[] }
  | { kind: "valid" }
  | { kind: "invalid" };

/** What bad input throws. */
export interface SudokuError extends Error {
  /** Names the cause, and stays the same in every release. */
  code: string;
  /** The values in the message, by name. */
  details: Record<string, string>;
  /** Counted from 1, where there is one. */
  line?: number;
  /** The puzzles that a text may mean, where the code begins with "unclear-". */
  readings?: Puzzle[];
  /** As much of a damaged puzzle as could be read. */
  partial?: Puzzle;
}

/** Says what was left out of a puzzle, or filled in. */
export interface ParseNote {
  code: string;
  message: string;
  details: Record<string, string>;
  line?: number;
  /** The index of the puzzle. */
  puzzle: number;
}

/** Reads the puzzles in a text, or in the bytes of a file. Throws the first fault. */
export function parse(source: string | Uint8Array): Puzzle[];

/** Like `parse`, but reads on past a damaged puzzle. */
export function parseAll(source: string | Uint8Array): {
  puzzles: Puzzle[];
  errors: SudokuError[];
  notes?: ParseNote[];
};

export interface CheckOptions {
  /** How many solutions to count; 2 by default. */
  limit?: number;
  /** How many placements to make before giving up; 10,000,000 by default. */
  budget?: number;
}

export interface Check {
  /** "unknown" means that the budget ran out. */
  verdict: "clash" | "none" | "unique" | "many" | "unknown";
  /** How many were found, up to the limit. */
  solutions: number;
  /** The cells of the first. */
  solution?: number[];
  /** The pairs of cells whose givens clash. */
  clashes: [number, number][];
}

/** Finds out whether a puzzle has no solution, one, or several. */
export function check(puzzle: PuzzleLike, options?: CheckOptions): Check;

export interface GenerateOptions {
  /** 4, 6, 9 (the default) or 16. */
  size?: number;
  /** A whole number from 0 (the default) to 2^53 - 1. */
  seed?: number;
  /** How long plain backtracking takes; "medium" by default. */
  length?: "short" | "medium" | "long";
}

/** Makes a puzzle with exactly one solution. The same options always give the same puzzle. */
export function generate(options?: GenerateOptions): Puzzle;

/** One assignment that a solver made to its board. */
export interface Write {
  cell: number;
  /** 0 clears the cell. */
  digit: number;
  /** The line of the program that made it, counted from 1. */
  line?: number;
}

/** The first cause of a wrong result. */
export interface Finding {
  /** Only a program that is run can show "error" or "no-end". */
  code: "illegal" | "given-changed" | "no-undo" | "skipped-digit" | "gave-up" | "lost-solution" | "error" | "no-end";
  /** The position of the replay at which it shows. */
  step: number;
  line?: number;
  cell?: number;
  digit?: number;
  /** For "illegal", where the digit repeats. */
  unit?: Unit;
  /** The cell that the digit clashes with, or blocks. */
  other?: number;
  /** In English. */
  message: string;
}

export interface Review {
  verdict: "correct" | "mistake";
  finding?: Finding;
  notes: string[];
}

/** Judges a solver by the writes that it made to its board. */
export function review(puzzle: PuzzleLike, writes: Write[]): Review;

/** How many steps of each kind. */
export interface Counts {
  place: number;
  reject: number;
  backtrack: number;
  solved: number;
}

export interface RunOptions {
  /** "backtracking" by default. */
  method?: Method;
  /** Whether to go on after a solution. */
  all?: boolean;
  /** The order of the three checks. */
  order?: Unit[];
  /** Which cell forward checking and arc consistency fill next; "reading" by default. */
  cellOrder?: "reading" | "mrv" | "mrv-degree";
  /** Which digit they try first; "rising" by default. */
  digitOrder?: "rising" | "lcv";
  /** A recording to replay, one step for each write, in place of a method. */
  writes?: Write[];
}

/** The steps of one method on one puzzle, with a position that can move anywhere among them. */
export class Run {
  /** Throws where givens clash, except with "validate". */
  constructor(puzzle: PuzzleLike, options?: RunOptions);
  /** Takes one step; null once the run is over. */
  next(): Step | null;
  /** Undoes one step; null at the start. */
  back(): Step | null;
  /** Goes to the state after `n` steps, or to the end. With `ms` it stops after about that long. True once there. */
  seek(n: number, ms?: number): boolean;
  /** Looks ahead for about `ms` without moving. True once the end is known. */
  scan(ms?: number): boolean;
  /** Steps taken. */
  readonly position: number;
  /** Steps looked at so far. */
  readonly scanned: number;
  /** Steps in the whole run; null until known. */
  readonly length: number | null;
  /** The latest step; null at the start. */
  readonly step: Step | null;
  /** A copy of the cells. */
  readonly board: number[];
  /** The steps up to the position, by kind. */
  readonly counts: Counts;
  /** Gives the run's memory back. */
  free(): void;
}
