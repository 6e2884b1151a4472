// The shapes of the engine's values. docs/engine.md describes the public ones.

/**
 * @typedef {object} Puzzle
 * @property {number} size 4, 6, 9, 16 or 25.
 * @property {number[]} cells In reading order, with 0 for a blank.
 * @property {string[]} symbols How each digit is shown, the first for 1.
 * @property {string} [name]
 */

/** @typedef {{ size?: number, cells: ArrayLike<number>, symbols?: string[] }} PuzzleLike */
/** @typedef {"row" | "column" | "box"} Unit */
/** @typedef {"backtracking" | "fewest-candidates" | "cross-hatching" | "dancing-links" | "validate"} Method */
/** @typedef {{ method?: Method, all?: boolean, order?: Unit[] }} RunOptions */
/** @typedef {{ place: number, reject: number, backtrack: number, solved: number }} Counts */
/** @typedef {Error & { code: string, details: Record<string, string>, line?: number }} Failure */

/** @typedef {{ cell: number } | { unit: Unit, index: number, digit: number }} Need One constraint of the puzzle. */

/**
 * @typedef {object} PlaceStep
 * @property {"place"} kind
 * @property {number} cell
 * @property {number} digit
 * @property {boolean} [guess] From cross-hatching and dancing links.
 * @property {Unit} [unit] From cross-hatching: the unit in which this was the digit's only spot.
 * @property {number} [options] How many choices there were, for a guess and for dancing links.
 * @property {Need} [need] From dancing links: the constraint chosen.
 */

/**
 * @typedef {PlaceStep
 *   | { kind: "reject", cell: number, digit: number, unit: Unit, clash: number }
 *   | { kind: "backtrack", cell: number, digit: number, deadEnd: number | null }
 *   | { kind: "strike", cell: number, digit: number }
 *   | { kind: "stuck", need: Need }
 *   | { kind: "inspect", cell: number, mirror: number, repeats: { unit: Unit, cell: number, digit: number }[] }
 *   | { kind: "solved" } | { kind: "exhausted" } | { kind: "stall" } | { kind: "valid" } | { kind: "invalid" }} Step
 */

/**
 * The life of one placement.
 * @typedef {object} Bar
 * @property {number} cell
 * @property {number} digit
 * @property {boolean} guess
 * @property {number} level How many placements stood before it.
 * @property {number} began The number of the step that made it.
 * @property {number | null} ended The number of the step that erased it, where that is known.
 * @property {boolean | null} sound Whether it is part of a solution, where that is known.
 */

/**
 * A method's working notes.
 * @typedef {object} Marks
 * @property {number[]} pencil For each cell, a mask in which digit d is bit d - 1.
 * @property {number[]} struck For each cell, 1 if it is struck out for the digit in hand.
 * @property {number[]} stamps Validation's tables, `size` entries each: the row's, the column's, then the boxes'.
 */

/**
 * Where and how the tree is drawn, in device pixels.
 * @typedef {object} Strip
 * @property {number} from The position at the left edge.
 * @property {number} stepWidth
 * @property {number} topLevel The level of the top row.
 * @property {number} rowHeight
 * @property {number} height
 * @property {number} pixel Device pixels to a CSS pixel.
 * @property {boolean} hindsight
 * @property {number} doomedFrom The level from which standing digits are drawn as doomed.
 * @property {(colour: string) => void} pick Makes a colour of the theme the canvas's fill.
 */

/** @typedef {"steps" | "moves" | "place" | "backtrack" | "solved"} Measure "moves" leaves out failed checks. */

/**
 * A run as the player sees it: src/wasm/search.rs.
 * @typedef {object} Search
 * @property {() => Step | null} forward
 * @property {() => Step | null} back
 * @property {(measure: Measure, count: number, ms: number) => boolean} seek To where `measure` first reaches `count`.
 * @property {(ms: number) => boolean} scan
 * @property {() => number} position
 * @property {() => number} scanned
 * @property {() => number | undefined} length
 * @property {() => Step | null} step
 * @property {() => Uint8Array} board
 * @property {() => Counts} counts
 * @property {() => Counts} scannedCounts
 * @property {() => Bar[]} stack The standing placements, oldest first.
 * @property {() => Marks} marks
 * @property {(ms: number) => { sound: number, doomedFrom: number }} outlook Of the standing placements, by level.
 * @property {(position: number, level: number, ms: number) => Bar | null} barAt
 * @property {(from: number, to: number, grain: number, ms: number) => boolean} refineTree
 * @property {() => Uint32Array} treeDepths The least and the greatest.
 * @property {(context: CanvasRenderingContext2D, strip: Strip) => void} paintTree
 * @property {() => void} free
 */

export {};
