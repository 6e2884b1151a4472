//! Plain backtracking with a fast path, for scanning and seeking.

use super::backtracking::{Backtracking, Next, in_reading_order};
use super::{Leap, Machine, Resume};
use crate::board::{Board, Placement};
use crate::grid::{Cell, Digit, Unit};
use crate::progress::Depths;
use crate::step::Step;

pub(super) struct LeapingBacktracking {
    plain: Backtracking,
    /// The cell that is filled at each depth.
    blanks: Vec<Cell>,
}

impl LeapingBacktracking {
    pub fn new(board: &Board, order: [Unit; 3]) -> Self {
        Self {
            plain: in_reading_order(order),
            blanks: board.empty_cells().collect(),
        }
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
        1 << 16
    }

    fn leap(&mut self, board: &mut Board, leap: Leap) {
        let size = board.shape.size as u8;
        let progress = leap.progress;
        while let Next::Try { cell, digit } = self.plain.next {
            let fitting = board.candidates(cell).0 >> (digit.0 - 1);
            let rejects = (fitting.trailing_zeros() as u8).min(size + 1 - digit.0);
            let depth = leap.began.len();
            if progress.position + u64::from(rejects) >= leap.limit || depth <= leap.floor {
                return;
            }
            progress.position += u64::from(rejects) + 1;
            progress.counts.reject += u64::from(rejects);
            if fitting != 0 {
                board.push(Placement {
                    cell,
                    digit: Digit(digit.0 + rejects),
                    guess: false,
                });
                progress.counts.place += 1;
                leap.began.push(progress.position);
                let start = |&cell| Next::Try {
                    cell,
                    digit: Digit::ONE,
                };
                self.plain.next = self.blanks.get(depth + 1).map_or(Next::Choose, start);
            } else if let Some(Placement { cell, digit, .. }) = board.pop() {
                progress.counts.backtrack += 1;
                leap.began.pop();
                self.plain.next = match board.shape.digit_after(digit) {
                    Some(digit) => Next::Try { cell, digit },
                    None => Next::TakeBack {
                        dead_end: Some(cell),
                    },
                };
            }
            leap.depths.include(Depths::at(leap.began.len()));
        }
    }
}
