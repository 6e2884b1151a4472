//! Plain backtracking with a fast path, for scanning and seeking.
//!
//! The fast path never visits a failed check: a cell's next candidate says how many were passed.
//! On a 9×9 it also jumps whole dead ends, whose placements the [`census`] counts much faster than
//! they can be made in order.

mod census;
mod lanes;

use super::backtracking::{Backtracking, Next, in_reading_order};
use super::{Leap, Machine, Options, Resume};
use crate::board::{Board, Placement};
use crate::grid::{Cell, Digit};
use crate::progress::Depths;
use crate::step::Step;

/// With less room than this many steps, a census is not worth starting.
const LEAST_ROOM: u32 = 300;

pub(super) struct LeapingBacktracking {
    plain: Backtracking,
    /// The cell that is filled at each depth.
    blanks: Vec<Cell>,
    /// For each depth, how many steps the longer of its recent dead ends took. It affects only speed.
    usual_steps: Vec<u32>,
    stride: u64,
}

impl LeapingBacktracking {
    pub fn new(board: &Board, options: Options) -> Self {
        let blanks: Vec<Cell> = board.empty_cells().collect();
        // Where solutions lie thick, no dead end is long enough to jump.
        let jumps = board.shape.size == census::SIZE && !options.all;
        Self {
            plain: in_reading_order(options.order),
            usual_steps: vec![0; blanks.len()],
            blanks,
            stride: if jumps { 1 << 19 } else { 1 << 16 },
        }
    }

    /// Takes every step from starting on the next cell to running out of digits for it, if that can
    /// be done within the leap's bounds. Returns whether it was.
    fn jump(&mut self, board: &Board, leap: &mut Leap) -> bool {
        const SIZE: u32 = census::SIZE as u32;
        let depth = leap.began.len();
        // A census that meets a solution is wasted, so risk little soon after one.
        let since_solution = leap.progress.position - leap.progress.solved_at;
        let room = since_solution.min(leap.room().into()) as u32;
        if room < LEAST_ROOM || room / 4 < self.usual_steps[depth] {
            return false;
        }
        // Each placement is taken back, and starts a cell in which every digit is tried.
        let most = (room - SIZE) / (SIZE + 1);
        let Some(tally) = census::take(board, &self.blanks[depth..], most) else {
            self.usual_steps[depth] = room;
            return false;
        };
        let tries = SIZE * (tally.placements + 1);
        leap.count(tally.placements, tries - tally.placements, tally.placements);
        leap.depths.include(Depths::at(tally.deepest));
        true
    }
}

impl Machine for LeapingBacktracking {
    fn step(&mut self, board: &mut Board) -> Step {
        self.plain.step(board)
    }

    fn save(&self) -> Resume {
        self.plain.save()
    }

    fn restore(&mut self, board: &Board, resume: Resume) {
        self.plain.restore(board, resume);
    }

    fn stride(&self) -> u64 {
        self.stride
    }

    fn leap(&mut self, board: &mut Board, mut leap: Leap) {
        let size = board.shape.size as u32;
        // How many digits the cell in hand is done with.
        let mut tried = match self.plain.next {
            Next::Choose => 0,
            Next::Try { digit, .. } => u32::from(digit.0) - 1,
            Next::TakeBack { dead_end: Some(_) } => size,
            Next::TakeBack { dead_end: None } => return,
        };
        self.plain.next = loop {
            let depth = leap.began.len();
            leap.depths.include(Depths::at(depth));
            let Some(&cell) = self.blanks.get(depth) else {
                break Next::Choose;
            };
            let fitting = board.candidates(cell).0 >> tried;
            let may_jump = tried == 0 && fitting != 0 && board.shape.size == census::SIZE;
            if may_jump && self.jump(board, &mut leap) {
                tried = size;
            }
            let rejects = fitting.trailing_zeros().min(size - tried).min(leap.room());
            leap.count(0, rejects, 0);
            tried += rejects;

            if tried < size {
                let digit = Digit(tried as u8 + 1);
                if leap.room() == 0 {
                    break Next::Try { cell, digit };
                }
                board.push(Placement {
                    cell,
                    digit,
                    guess: false,
                });
                leap.count(1, 0, 0);
                leap.began.push(leap.progress.position);
                tried = 0;
            } else if leap.room() > 0
                && depth > leap.floor
                && let (Some(erased), Some(began)) = (board.pop(), leap.began.pop())
            {
                leap.count(0, 0, 1);
                tried = erased.digit.0.into();
                let lasted = (leap.progress.position - began).min(self.stride) as u32;
                let usual = &mut self.usual_steps[depth];
                *usual = lasted.max(*usual - *usual / 4);
            } else {
                break Next::TakeBack {
                    dead_end: Some(cell),
                };
            }
        };
    }
}
