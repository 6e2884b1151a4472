//! Backtracking: fill a cell with the first digit that fits, and go on. When no digit fits, erase
//! the latest one and try the next in its place.
//!
//! A tutorial writes this as a function that calls itself. A call cannot pause, so here the
//! board's stack of placements stands in for the calls, and [`Next`] for the current line.

use super::{Machine, Resume};
use crate::board::{Board, Placement};
use crate::grid::{Cell, Digit, Unit};
use crate::step::{Reason, Step};

/// What the search does next.
#[derive(Clone, Copy)]
pub(super) enum Next {
    /// Find an empty cell, and start on it.
    Choose,
    /// Check this digit in this cell.
    Try { cell: Cell, digit: Digit },
    /// Erase the latest placement, because `dead_end` ran out of digits or a solution was found.
    TakeBack { dead_end: Option<Cell> },
}

pub(super) struct Backtracking {
    /// Picks the cell to fill, or nothing when the board is full.
    choose: fn(&Board) -> Option<Cell>,
    order: [Unit; 3],
    pub next: Next,
}

/// Plain backtracking, which always fills the first empty cell.
pub(super) fn in_reading_order(order: [Unit; 3]) -> Backtracking {
    Backtracking::new(|board| board.empty_cells().next(), order)
}

impl Backtracking {
    pub fn new(choose: fn(&Board) -> Option<Cell>, order: [Unit; 3]) -> Self {
        Self {
            choose,
            order,
            next: Next::Choose,
        }
    }

    fn start_on_a_cell(&mut self, board: &mut Board) -> Step {
        match (self.choose)(board) {
            Some(cell) => self.try_digit(board, cell, Digit::ONE),
            None => {
                self.next = Next::TakeBack { dead_end: None };
                Step::Solved
            }
        }
    }

    fn try_digit(&mut self, board: &mut Board, cell: Cell, digit: Digit) -> Step {
        if let Some((unit, clash)) = board.find_clash(cell, digit, self.order) {
            self.move_past(board, cell, digit);
            return Step::Reject {
                cell,
                digit,
                unit,
                clash,
            };
        }
        board.push(Placement {
            cell,
            digit,
            guess: false,
        });
        self.next = Next::Choose;
        Step::Place {
            cell,
            digit,
            reason: Reason::Fits,
        }
    }

    fn take_back(&mut self, board: &mut Board, dead_end: Option<Cell>) -> Step {
        let Some(Placement { cell, digit, .. }) = board.pop() else {
            return Step::Exhausted;
        };
        self.move_past(board, cell, digit);
        Step::Backtrack {
            cell,
            digit,
            dead_end,
        }
    }

    /// This digit is done with: try the next one, or give up on the cell if it was the last.
    fn move_past(&mut self, board: &Board, cell: Cell, digit: Digit) {
        self.next = match board.shape.digit_after(digit) {
            Some(digit) => Next::Try { cell, digit },
            None => Next::TakeBack {
                dead_end: Some(cell),
            },
        };
    }
}

impl Machine for Backtracking {
    fn step(&mut self, board: &mut Board) -> Step {
        match self.next {
            Next::Choose => self.start_on_a_cell(board),
            Next::Try { cell, digit } => self.try_digit(board, cell, digit),
            Next::TakeBack { dead_end } => self.take_back(board, dead_end),
        }
    }

    fn save(&self) -> Resume {
        match self.next {
            Next::Choose => [0; 6],
            Next::Try { cell, digit } => [1, cell.0, digit.0.into(), 0, 0, 0],
            Next::TakeBack {
                dead_end: Some(cell),
            } => [2, cell.0, 0, 0, 0, 0],
            Next::TakeBack { dead_end: None } => [3, 0, 0, 0, 0, 0],
        }
    }

    fn restore(&mut self, _board: &Board, [line, cell, digit, ..]: Resume) {
        let (cell, digit) = (Cell(cell), Digit(digit as u8));
        self.next = match line {
            0 => Next::Choose,
            1 => Next::Try { cell, digit },
            2 => Next::TakeBack {
                dead_end: Some(cell),
            },
            _ => Next::TakeBack { dead_end: None },
        };
    }
}
