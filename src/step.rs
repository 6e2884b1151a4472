//! What a method can do in one step.

use crate::grid::{Cell, Digit, Unit};

/// One step of a run. Only `Place` and `Backtrack` change the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Step {
    /// The digit goes into the cell.
    Place {
        /// Where it goes.
        cell: Cell,
        /// What goes there.
        digit: Digit,
        /// Why the method chose it.
        reason: Reason,
    },
    /// A check fails.
    Reject {
        /// Where the digit was tried.
        cell: Cell,
        /// The digit tried.
        digit: Digit,
        /// The first unit, in the order of the checks, that already holds the digit.
        unit: Unit,
        /// The cell that holds it.
        clash: Cell,
    },
    /// The latest placement still standing is erased.
    Backtrack {
        /// The cell emptied.
        cell: Cell,
        /// The digit that it held.
        digit: Digit,
        /// The cell that ran out of digits, where there is one.
        dead_end: Option<Cell>,
    },
    /// The board is full. It is the last step, unless all solutions are wanted.
    Solved,
    /// Nothing is left to try. It is the last step.
    Exhausted,
    /// Cross-hatching rules a digit out of the row, column and box of a cell that holds it.
    Strike {
        /// The cell that holds the digit.
        cell: Cell,
        /// The digit being looked for.
        digit: Digit,
    },
    /// Deduction can do no more, so a guess comes next.
    Stall,
    /// A constraint has no option left, so the search must turn back.
    Stuck {
        /// What cannot be met.
        need: Need,
    },
    /// Validation reads two cells.
    Inspect {
        /// The cell read for its row and its box.
        cell: Cell,
        /// The cell read for its column.
        mirror: Cell,
        /// What was seen before in the row, the column and the box, in that order.
        repeats: [Option<Repeat>; 3],
    },
    /// Validation found no repeat. It is the last step.
    Valid,
    /// Validation found repeats. It is the last step.
    Invalid,
    /// One digit leaves the domain of one cell.
    Prune {
        /// The cell that loses the digit.
        cell: Cell,
        /// The digit that it can no longer take.
        digit: Digit,
        /// The peer that holds the digit, or has no other left.
        by: Cell,
    },
}

/// Why a digit was placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// It is the next digit that passes the checks.
    Fits,
    /// The cell is the digit's only spot in this unit.
    OnlySpot(Unit),
    /// Nothing forces it: it is one of the cell's candidates.
    Guess {
        /// How many candidates the cell has.
        options: u8,
    },
    /// It is an option of the constraint that has the fewest.
    Meets {
        /// The constraint chosen.
        need: Need,
        /// How many options it had.
        options: u8,
    },
    /// It is the only digit in the cell's domain.
    OnlyCandidate,
}

/// One constraint of the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Need {
    /// This cell needs a digit.
    Cell(Cell),
    /// A row, column or box needs a certain digit.
    Digit {
        /// The kind of unit.
        unit: Unit,
        /// Which one, counted from 0.
        index: u8,
        /// The digit that it lacks.
        digit: Digit,
    },
}

/// A digit that validation has already seen in the same unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Repeat {
    /// The kind of unit in which it repeats.
    pub unit: Unit,
    /// The cell just read.
    pub cell: Cell,
    /// The digit that repeats.
    pub digit: Digit,
}
