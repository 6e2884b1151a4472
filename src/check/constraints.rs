//! Every constraint of a puzzle, as a bit mask of the options that can still meet it.
//!
//! A cell with one candidate (a naked single) and a unit with one spot for a digit (a hidden single)
//! are then the same thing: a mask with one bit.

use crate::exact_cover::{CoverOption, ExactCover};
use crate::grid::bits;
use crate::puzzle::Puzzle;

/// Set in the mask of a constraint that is met, so that it looks neither empty nor forced.
pub(super) const MET: u32 = 1 << 31;

/// What propagation came to.
pub(super) enum Outcome {
    /// Nothing more is forced.
    Settled,
    /// This constraint cannot be met.
    Stuck(usize),
    /// One more placement would be too many.
    OverBudget,
}

pub(super) struct Constraints {
    layout: ExactCover,
    /// One for each constraint. All of the state is here.
    pub masks: Vec<u32>,
    /// Constraints that have come down to one option or none. The first `pending` are still to be seen to.
    queue: Vec<u16>,
    pending: usize,
    pub placements: u64,
}

impl Constraints {
    /// Nothing if the givens clash.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let (shape, area) = (puzzle.shape, puzzle.cells().len());
        let mut constraints = Self {
            layout: ExactCover::new(shape),
            masks: vec![0; 4 * area],
            // A constraint is listed twice at most: with one option left, and with none.
            queue: vec![0; 8 * area + 1],
            pending: 0,
            placements: 0,
        };
        // Each unit's givens, at the index of its constraint for the first digit.
        let mut held = vec![0; 4 * area];
        for (cell, &given) in puzzle.cells().iter().enumerate() {
            let given = (1 << given) >> 1;
            for &(unit, _) in &constraints.layout.met_by(CoverOption { cell, digit: 0 })[1..] {
                if held[unit] & given != 0 {
                    return None;
                }
                held[unit] |= given;
            }
        }
        for (cell, &given) in puzzle.cells().iter().enumerate() {
            let [_, row, column, square] =
                constraints.layout.met_by(CoverOption { cell, digit: 0 });
            let taken = held[row.0] | held[column.0] | held[square.0];
            match given {
                0 => constraints.open(cell, shape.all_digits().0 & !taken, 0),
                _ => constraints.open(cell, 1 << (given - 1), MET),
            }
        }
        for constraint in 0..4 * area {
            constraints.narrow(constraint, 0);
        }
        Some(constraints)
    }

    fn open(&mut self, cell: usize, digits: u32, flag: u32) {
        for digit in bits(digits) {
            for (constraint, bit) in self.layout.met_by(CoverOption { cell, digit }) {
                self.masks[constraint] |= bit | flag;
            }
        }
    }

    /// The first option that can still meet a constraint.
    pub fn first_option(&self, constraint: usize) -> CoverOption {
        self.layout
            .option(constraint, self.masks[constraint].trailing_zeros() as usize)
    }

    /// Removes a bit, and lists the constraint if one at most is left. It has no branch, because
    /// the processor could not predict one.
    #[inline(always)]
    fn narrow(&mut self, constraint: usize, bit: u32) {
        let mask = self.masks[constraint] & !bit;
        self.masks[constraint] = mask;
        self.queue[self.pending] = constraint as u16;
        self.pending += usize::from(mask & mask.wrapping_sub(1) == 0);
    }

    /// Removes an option that is still open from its four constraints.
    #[inline(always)]
    pub fn rule_out(&mut self, option: CoverOption) {
        let [cell, row, column, square] = self.layout.met_by(option);
        self.narrow(cell.0, cell.1);
        self.narrow(row.0, row.1);
        self.narrow(column.0, column.1);
        self.narrow(square.0, square.1);
    }

    /// Takes an option, and rules out all others that meet any of the same constraints.
    pub fn place(&mut self, option: CoverOption) {
        self.placements += 1;
        let met = self.layout.met_by(option);
        for (constraint, _) in met {
            self.masks[constraint] |= MET;
        }
        for digit in bits(self.masks[option.cell] ^ MET ^ met[0].1) {
            self.rule_out(CoverOption { digit, ..option });
        }
        for &(constraint, own) in &met[1..] {
            for place in bits(self.masks[constraint] ^ MET ^ own) {
                self.rule_out(self.layout.option_in_unit(constraint, option.digit, place));
            }
        }
    }

    /// Makes every forced placement, as long as the count of placements is below `until`.
    pub fn propagate(&mut self, until: u64) -> Outcome {
        while self.pending > 0 {
            let constraint = self.queue[self.pending - 1].into();
            let mask = self.masks[constraint];
            if mask == 0 {
                self.pending = 0;
                return Outcome::Stuck(constraint);
            }
            if mask < MET && self.placements >= until {
                return Outcome::OverBudget;
            }
            self.pending -= 1;
            if mask < MET {
                self.place(self.first_option(constraint));
            }
        }
        Outcome::Settled
    }

    /// The digits, once every constraint is met.
    pub fn solution(&self) -> Vec<u8> {
        let cells = self.masks[..self.masks.len() / 4].iter();
        cells.map(|mask| mask.trailing_zeros() as u8 + 1).collect()
    }
}
