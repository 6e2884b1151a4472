//! Validation in one pass, with "seen" tables that are never cleared.
//!
//! An entry holds the number of the unit that last saw its digit. When a table moves on to the
//! next unit, the old entries no longer match, which is as good as empty.

use super::{Description, Feature, Machine, Method, Options, USUAL_HORIZON, start};
use crate::board::Board;
use crate::grid::{Cell, Unit};
use crate::marks::Marks;
use crate::step::{Repeat, Step};

struct Validate {
    /// Laid out as [`Marks::stamps`].
    stamps: Vec<u8>,
    inspected: usize,
    found_repeat: bool,
}

impl Validate {
    fn inspect(&mut self, board: &Board) -> Step {
        let size = board.shape.size;
        let (i, j) = (self.inspected / size, self.inspected % size);
        let (cell, mirror) = (Cell::at(i * size + j), Cell::at(j * size + i));
        self.inspected += 1;
        Step::Inspect {
            cell,
            mirror,
            repeats: [
                self.see(board, 0, Unit::Row, cell),
                self.see(board, 1, Unit::Column, mirror),
                self.see(board, 2 + j / board.shape.box_width, Unit::Box, cell),
            ],
        }
    }

    /// Tests the table's entry for the cell's digit, then stamps it.
    fn see(&mut self, board: &Board, table: usize, unit: Unit, cell: Cell) -> Option<Repeat> {
        let digit = board.digit_at(cell)?;
        let stamp = board.home(cell, unit) as u8 + 1;
        let entry = &mut self.stamps[table * board.shape.size + usize::from(digit.0) - 1];
        let seen = *entry == stamp;
        *entry = stamp;
        self.found_repeat |= seen;
        seen.then_some(Repeat { unit, cell, digit })
    }
}

impl Machine for Validate {
    /// How many cells have been inspected.
    type State = usize;

    fn new(board: &Board, _options: Options) -> Self {
        let boxes_in_a_band = board.shape.size / board.shape.box_width;
        Self {
            stamps: vec![0; (2 + boxes_in_a_band) * board.shape.size],
            inspected: 0,
            found_repeat: false,
        }
    }

    fn step(&mut self, board: &mut Board) -> Step {
        if self.inspected < board.cells().len() {
            self.inspect(board)
        } else if self.found_repeat {
            Step::Invalid
        } else {
            Step::Valid
        }
    }

    fn save(&self) -> usize {
        self.inspected
    }

    /// The whole pass is so short that it is simply made again.
    fn restore(&mut self, board: &Board, inspected: usize) {
        self.stamps.fill(0);
        (self.inspected, self.found_repeat) = (0, false);
        for _ in 0..inspected {
            self.inspect(board);
        }
    }

    fn marks(&self, _board: &Board, _latest: Option<Step>, marks: &mut Marks) {
        marks.stamps = self.stamps.clone();
    }
}

pub(super) const DESCRIPTION: Description = Description {
    method: Method::Validate,
    name: "validate",
    start: start::<Validate>,
    lines: &[
        ("valid", 4),
        ("invalid", 4),
        ("blank", 6),
        ("repeat", 7),
        ("inspect", 8),
    ],
    options: &[],
    horizon: USUAL_HORIZON,
    features: &[Feature::UsesStamps],
};
