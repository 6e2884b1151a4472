//! Backtracking that fills the most constrained cell first, so that mistakes show early.

use super::backtracking::Backtracking;
use super::{Machine, Marks, Resume};
use crate::board::Board;
use crate::grid::{Cell, Unit};
use crate::step::Step;

pub(super) struct FewestCandidates(Backtracking);

impl FewestCandidates {
    pub fn new(order: [Unit; 3]) -> Self {
        Self(Backtracking::new(tightest_cell, order))
    }
}

/// The empty cell with the fewest candidates. A tie goes to the first in reading order.
pub(super) fn tightest_cell(board: &Board) -> Option<Cell> {
    let cells = board.empty_cells();
    cells.min_by_key(|&cell| board.candidates(cell).len())
}

impl Machine for FewestCandidates {
    fn step(&mut self, board: &mut Board) -> Step {
        self.0.step(board)
    }

    fn save(&self) -> Resume {
        self.0.save()
    }

    fn restore(&mut self, board: &Board, resume: Resume) {
        self.0.restore(board, resume);
    }

    fn marks(&self, board: &Board, marks: &mut Marks) {
        for cell in board.empty_cells() {
            marks.pencil.push((cell, board.candidates(cell)));
        }
    }
}
