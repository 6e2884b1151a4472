//! Knuth's Algorithm X: take the need with the fewest ways to meet it, and try each in turn.

use super::exact_cover::need_of;
use super::links::Links;
use super::{Machine, Marks, Resume, place};
use crate::board::Board;
use crate::grid::{Cell, Digit, DigitSet};
use crate::step::{Need, Reason, Step};

/// What the search does next.
#[derive(Clone, Copy)]
enum Next {
    /// Choose a need, and try its first option.
    Choose,
    /// Try the option that this node stands for.
    Try(u16),
    /// Erase the latest placement, because this cell, if any, ran out of digits.
    TakeBack(Option<Cell>),
}

pub(super) struct DancingLinks {
    links: Links,
    /// For each placement on the board, its node in the column that was chosen.
    chosen: Vec<usize>,
    next: Next,
}

impl DancingLinks {
    pub fn new(board: &Board) -> Self {
        Self {
            links: Links::new(board),
            chosen: Vec::with_capacity(board.cells().len()),
            next: Next::Choose,
        }
    }

    /// The cell and the digit that a node's row stands for.
    fn option(&self, board: &Board, node: usize) -> (Cell, Digit) {
        let digit = self.links.column_in_row(node, 1) % board.shape.size + 1;
        let cell = self.links.column_in_row(node, 0);
        (Cell::at(cell), Digit(digit as u8))
    }

    fn choose(&mut self, board: &mut Board) -> Step {
        let Some(column) = self.links.shortest_column() else {
            self.next = Next::TakeBack(None);
            return Step::Solved;
        };
        if let Some(node) = self.links.below(column) {
            return self.try_option(board, node);
        }
        self.move_past(board, column);
        let need = need_of(board, column);
        Step::Stuck { need }
    }

    fn try_option(&mut self, board: &mut Board, node: usize) -> Step {
        let column = self.links.column_of(node);
        let (need, options) = (need_of(board, column), self.links.rows_in(column));
        let (cell, digit) = self.option(board, node);
        self.select(node);
        self.next = Next::Choose;
        place(board, cell, digit, Reason::Meets { need, options })
    }

    fn take_back(&mut self, board: &mut Board, dead_end: Option<Cell>) -> Step {
        let (Some(node), Some(placement)) = (self.unselect(), board.pop()) else {
            return Step::Exhausted;
        };
        self.move_past(board, node);
        Step::Backtrack {
            cell: placement.cell,
            digit: placement.digit,
            dead_end,
        }
    }

    /// This node is done with: try the one below, or give up on its column if it was the last.
    fn move_past(&mut self, board: &Board, node: usize) {
        let need = need_of(board, self.links.column_of(node));
        self.next = match (self.links.below(node), need) {
            (Some(below), _) => Next::Try(below as u16),
            (None, Need::Cell(cell)) => Next::TakeBack(Some(cell)),
            (None, Need::Digit { .. }) => Next::TakeBack(None),
        };
    }

    fn select(&mut self, node: usize) {
        self.links.select(node);
        self.chosen.push(node);
    }

    fn unselect(&mut self) -> Option<usize> {
        let node = self.chosen.pop()?;
        self.links.unselect(node);
        Some(node)
    }

    fn nodes_in(&self, column: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.links.below(column), |&node| self.links.below(node))
    }

    /// Whether the node stands for the board's placement at this level.
    fn is_placed(&self, board: &Board, level: usize, node: usize) -> bool {
        let placed = board.stack().get(level);
        placed.is_some_and(|placed| (placed.cell, placed.digit) == self.option(board, node))
    }
}

impl Machine for DancingLinks {
    fn step(&mut self, board: &mut Board) -> Step {
        match self.next {
            Next::Choose => self.choose(board),
            Next::Try(node) => self.try_option(board, node.into()),
            Next::TakeBack(dead_end) => self.take_back(board, dead_end),
        }
    }

    fn save(&self) -> Resume {
        let (line, value) = match self.next {
            Next::Choose => (0, 0),
            Next::Try(node) => (1, node),
            Next::TakeBack(Some(cell)) => (2, cell.0),
            Next::TakeBack(None) => (3, 0),
        };
        [line, value, 0, 0, 0, 0]
    }

    /// The links depend on the placements alone, so only those that differ are undone and redone.
    fn restore(&mut self, board: &Board, [line, value, ..]: Resume) {
        let levels = self.chosen.iter().enumerate();
        let shared = levels.take_while(|&(level, &node)| self.is_placed(board, level, node));
        let shared = shared.count();
        while self.chosen.len() > shared {
            self.unselect();
        }
        for level in shared..board.stack().len() {
            let is_placed = |&node: &usize| self.is_placed(board, level, node);
            let column = self.links.shortest_column();
            let node = column.and_then(|column| self.nodes_in(column).find(is_placed));
            self.select(node.expect("the search made this placement"));
        }
        self.next = match line {
            0 => Next::Choose,
            1 => Next::Try(value),
            2 => Next::TakeBack(Some(Cell(value))),
            _ => Next::TakeBack(None),
        };
    }

    fn marks(&self, board: &Board, marks: &mut Marks) {
        let (Next::Choose, Some(&taken)) = (self.next, self.chosen.last()) else {
            return;
        };
        for node in self.nodes_in(self.links.column_of(taken)) {
            if node != taken {
                let (cell, digit) = self.option(board, node);
                marks.pencil.push((cell, DigitSet::of(digit)));
            }
        }
    }

    fn stride(&self) -> u64 {
        1 << 8
    }
}
