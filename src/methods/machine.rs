//! What a method must do to be stepped, saved and shown.

use crate::board::Board;
use crate::grid::{Cell, DigitSet};
use crate::progress::{Depths, Progress};
use crate::step::Step;

/// A machine's place in its own loop. With the board's stack, it is all that a keyframe needs.
pub(crate) type Resume = [u16; 6];

/// A method as a state machine.
pub(crate) trait Machine: Send {
    /// Takes one step, without allocating. It is not called again after the last step.
    fn step(&mut self, board: &mut Board) -> Step;

    fn save(&self) -> Resume;

    /// Goes back or forward to a saved state. The board has been restored already.
    fn restore(&mut self, board: &Board, resume: Resume);

    /// What to draw on the board to explain the latest step.
    fn marks(&self, _board: &Board, _marks: &mut Marks) {}

    /// How many steps make a short slice of work, a millisecond at the very most.
    fn stride(&self) -> u64 {
        1 << 9
    }

    /// A fast path. It may take any number of steps within the leap's bounds, or none, and must
    /// leave everything as `step` would have. It never takes a `Solved` or a last step.
    fn leap(&mut self, _board: &mut Board, _leap: Leap) {}
}

/// The bounds of a fast path, and the books that it keeps. `progress.step` may be left stale.
pub(crate) struct Leap<'a> {
    /// The position not to pass.
    pub limit: u64,
    /// The depth not to go below.
    pub floor: usize,
    pub progress: &'a mut Progress,
    /// The number of the step that made each standing placement.
    pub began: &'a mut Vec<u64>,
    /// To be widened by every depth on the way.
    pub depths: &'a mut Depths,
}

impl Leap<'_> {
    /// How many more steps may be taken, or as many as a `u32` holds.
    pub fn room(&self) -> u32 {
        u32::try_from(self.limit - self.progress.position).unwrap_or(u32::MAX)
    }

    /// Enters steps in the books.
    #[inline(always)]
    pub fn count(&mut self, place: u32, reject: u32, backtrack: u32) {
        self.progress.position += u64::from(place + reject + backtrack);
        self.progress.counts.place += u64::from(place);
        self.progress.counts.reject += u64::from(reject);
        self.progress.counts.backtrack += u64::from(backtrack);
    }
}

/// A method's working notes.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks {
    /// Cells, each with the digits pencilled in it.
    pub pencil: Vec<(Cell, DigitSet)>,
    /// Cells struck out for the digit in hand.
    pub struck: Vec<Cell>,
    /// Validation's tables, one after another: the row's, the column's, then one for each box of
    /// the band. Each has an entry for each digit: a unit's number from 1, or 0 if never stamped.
    pub stamps: Vec<u8>,
}
