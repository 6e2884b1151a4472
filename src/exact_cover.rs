//! Sudoku as an exact-cover problem: choose options so that each constraint is met exactly once.
//!
//! An option is a digit in a cell. It meets four constraints: that the cell has a digit, and that
//! its row, its column and its box have that digit. The constraints are numbered in that order:
//! first the cells, then the digits of each row, of each column and of each box.
//!
//! No constraint has more than 25 options, so a set of them is one bit mask. A cell's constraint has
//! a bit for each digit. A unit's has a bit for each of the unit's cells, in reading order.

use crate::grid::{Cell, Digit, Shape, Unit};
use crate::step::Need;

/// A digit, counted from 0, in a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct CoverOption {
    pub cell: usize,
    pub digit: usize,
}

impl CoverOption {
    pub fn as_placed(self) -> (Cell, Digit) {
        (Cell::at(self.cell), Digit(self.digit as u8 + 1))
    }
}

/// How a cell lies in its row, its column and its box.
#[derive(Clone, Copy, Default)]
struct Homes {
    /// The unit's constraint for the first digit.
    constraints: [usize; 3],
    /// The cell's bit in the unit's constraints.
    bits: [u32; 3],
}

/// Which options meet which constraints, for one size of grid.
pub(crate) struct ExactCover {
    size: usize,
    homes: Vec<Homes>,
    /// The cells of each unit, at the same indexes as its constraints.
    members: Vec<u16>,
}

impl ExactCover {
    pub fn new(shape: Shape) -> Self {
        let (size, area) = (shape.size, shape.size * shape.size);
        let (mut homes, mut members) = (vec![Homes::default(); area], vec![0; 4 * area]);
        let mut first = area;
        for unit in Unit::ALL {
            for index in 0..size {
                for (place, cell) in shape.members(unit, index).enumerate() {
                    members[first + place] = cell.0;
                    homes[cell.index()].constraints[unit as usize] = first;
                    homes[cell.index()].bits[unit as usize] = 1 << place;
                }
                first += size;
            }
        }
        Self {
            size,
            homes,
            members,
        }
    }

    pub fn constraint_count(&self) -> usize {
        self.members.len()
    }

    /// The constraint as a step names it.
    pub fn describe(&self, constraint: usize) -> Need {
        let area = self.homes.len();
        match (constraint / area).checked_sub(1) {
            None => Need::Cell(Cell::at(constraint)),
            Some(unit) => Need::Digit {
                unit: Unit::ALL[unit],
                index: (constraint % area / self.size) as u8,
                digit: Digit((constraint % self.size) as u8 + 1),
            },
        }
    }

    /// The four constraints that an option meets, each with the option's bit in it.
    #[inline(always)]
    pub fn met_by(&self, CoverOption { cell, digit }: CoverOption) -> [(usize, u32); 4] {
        let Homes { constraints, bits } = self.homes[cell];
        [
            (cell, 1 << digit),
            (constraints[0] + digit, bits[0]),
            (constraints[1] + digit, bits[1]),
            (constraints[2] + digit, bits[2]),
        ]
    }

    /// The option that a bit of a constraint's mask stands for.
    #[inline(always)]
    pub fn option(&self, constraint: usize, place: usize) -> CoverOption {
        if constraint < self.homes.len() {
            return CoverOption {
                cell: constraint,
                digit: place,
            };
        }
        self.option_in_unit(constraint, constraint % self.size, place)
    }

    /// As `option`, for a unit's constraint whose digit is known.
    #[inline(always)]
    pub fn option_in_unit(&self, constraint: usize, digit: usize, place: usize) -> CoverOption {
        let cell = self.members[constraint - digit + place].into();
        CoverOption { cell, digit }
    }
}
