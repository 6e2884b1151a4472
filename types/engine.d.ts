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
export type Method = "backtracking" | "fewest-candidates" | "cross-hatching" | "dancing-links" | "validate";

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
}

/** Reads the puzzles in a text, or in the bytes of a file. Throws the first fault. */
export function parse(source: string | Uint8Array): Puzzle[];

/** Like `parse`, but reads on past a damaged puzzle. */
export function parseAll(source: string | Uint8Array): { puzzles: Puzzle[]; errors: SudokuError[] };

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

export interface RunOptions {
  /** "backtracking" by default. */
  method?: Method;
  /** Whether to go on after a solution. */
  all?: boolean;
  /** The order of the three checks. */
  order?: Unit[];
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
  readonly counts: { place: number; reject: number; backtrack: number; solved: number };
  /** Gives the run's memory back. */
  free(): void;
}
