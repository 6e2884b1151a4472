//! What someone else's solver did to its board, write by write.

mod replay;
mod trail;

pub(crate) use trail::{Placed, Trail};

use crate::error::Error;
use crate::grid::Cell;
use crate::puzzle::Puzzle;

/// One assignment to a cell. It takes four bytes, since a recording holds millions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Write(pub(crate) u32);

// www/engine/writes.js packs a write in the same way.
const DIGIT_SHIFT: u32 = 10;
const LINE_SHIFT: u32 = 16;
const CELL_MASK: u32 = (1 << DIGIT_SHIFT) - 1;
const DIGIT_MASK: u32 = (1 << (LINE_SHIFT - DIGIT_SHIFT)) - 1;

impl Write {
    /// The cell counts from 0 in reading order. The digit 0 clears it.
    pub fn new(cell: usize, digit: u8) -> Self {
        // A number too big to pack stays too big for any grid, and is refused with the recording.
        let cell = cell.min(CELL_MASK as usize) as u32;
        Self(cell | u32::from(digit).min(DIGIT_MASK) << DIGIT_SHIFT)
    }

    /// Names the line of the program that made the write, counted from 1.
    #[must_use]
    pub fn at_line(self, line: u16) -> Self {
        Self(u32::from(self.0 as u16) | u32::from(line) << LINE_SHIFT)
    }

    pub(crate) fn cell(self) -> Cell {
        Cell((self.0 & CELL_MASK) as u16)
    }

    pub(crate) fn digit(self) -> u8 {
        (self.0 >> DIGIT_SHIFT & DIGIT_MASK) as u8
    }

    pub(crate) fn line(self) -> Option<usize> {
        Some((self.0 >> LINE_SHIFT) as usize).filter(|&line| line != 0)
    }
}

/// Fails on givens that clash, and on a write to a cell that the grid does not have.
pub(crate) fn refuse_bad_cells(puzzle: &Puzzle, writes: &[Write]) -> Result<(), Error> {
    puzzle.refuse_clashes()?;
    let outside = |write: &Write| write.cell().index() >= puzzle.cells().len();
    let template = "Write {write} is to a cell that a {size}\u{d7}{size} puzzle does not have.";
    refuse(writes.iter().position(outside), template, puzzle)
}

/// Fails on a number too big to be a digit.
pub(crate) fn refuse_bad_digits(puzzle: &Puzzle, writes: &[Write]) -> Result<(), Error> {
    let too_big = |write: &Write| usize::from(write.digit()) > puzzle.size();
    let template = "Write {write} has a digit that is too big for a {size}\u{d7}{size} puzzle.";
    refuse(writes.iter().position(too_big), template, puzzle)
}

fn refuse(index: Option<usize>, template: &'static str, puzzle: &Puzzle) -> Result<(), Error> {
    let Some(index) = index else { return Ok(()) };
    Err(Error::new("bad-write", template)
        .with("write", index + 1)
        .with("size", puzzle.size()))
}
