//! Knuth's Algorithm X for exact cover: take the constraint with the fewest options, and try each
//! option in turn.

use super::matrix::{Matrix, Node};
use super::{Description, Feature, Machine, Method, Options, USUAL_HORIZON, start};
use crate::board::Board;
use crate::grid::Cell;
use crate::marks::Marks;
use crate::step::{Need, Reason, Step};

/// What the search does next.
#[derive(Clone, Copy)]
enum Next {
    /// Choose a constraint, and try its first option.
    Choose,
    /// Try the option that this node stands for.
    Try(Node),
    /// Erase the latest placement, because this cell, if any, ran out of digits.
    Erase(Option<Cell>),
}

struct DancingLinks {
    matrix: Matrix,
    /// For each placement on the board, its node in the column that was chosen.
    chosen: Vec<Node>,
    next: Next,
}

impl Machine for DancingLinks {
    type State = Next;

    fn new(board: &Board, _options: Options) -> Self {
        Self {
            matrix: Matrix::new(board),
            chosen: Vec::with_capacity(board.cells().len()),
            next: Next::Choose,
        }
    }

    fn step(&mut self, board: &mut Board) -> Step {
        match self.next {
            Next::Choose => self.choose(board),
            Next::Try(node) => self.try_option(board, node),
            Next::Erase(dead_end) => self.erase(board, dead_end),
        }
    }

    fn save(&self) -> Next {
        self.next
    }

    /// The matrix depends on the placements alone, so only those that differ are undone and redone.
    fn restore(&mut self, board: &Board, next: Next) {
        let levels = self.chosen.iter().enumerate();
        let shared = levels.take_while(|&(level, &node)| self.is_placed(board, level, node));
        let shared = shared.count();
        while self.chosen.len() > shared {
            self.unselect();
        }
        for level in shared..board.stack().len() {
            let is_placed = |&node: &Node| self.is_placed(board, level, node);
            let column = self.matrix.shortest_column();
            let node = column.and_then(|column| self.nodes_from(column, 0).find(is_placed));
            self.select(node.expect("the search made this placement"));
        }
        self.next = next;
    }

    /// After a placement, pencils in the options of its constraint that are still to be tried.
    fn marks(&self, _board: &Board, _latest: Option<Step>, marks: &mut Marks) {
        let (Next::Choose, Some(&taken)) = (self.next, self.chosen.last()) else {
            return;
        };
        marks.options = self.matrix.rows_in(taken.column);
        marks.erased = marks.options - 1;
        for node in self.nodes_from(taken.column, taken.place + 1) {
            let (cell, digit) = self.matrix.option(node).as_placed();
            marks.pencil[cell.index()].insert(digit);
            marks.erased -= 1;
        }
    }

    fn slice_steps(&self) -> u64 {
        1 << 8
    }
}

impl DancingLinks {
    fn choose(&mut self, board: &mut Board) -> Step {
        let Some(column) = self.matrix.shortest_column() else {
            self.next = Next::Erase(None);
            return Step::Solved;
        };
        if let Some(node) = self.matrix.node_from(column, 0) {
            return self.try_option(board, node);
        }
        self.next = self.give_up_on(column);
        let need = self.matrix.layout.describe(column);
        Step::Stuck { need }
    }

    fn try_option(&mut self, board: &mut Board, node: Node) -> Step {
        let need = self.matrix.layout.describe(node.column);
        let options = self.matrix.rows_in(node.column);
        let (cell, digit) = self.matrix.option(node).as_placed();
        self.select(node);
        self.next = Next::Choose;
        board.place(cell, digit, Reason::Meets { need, options })
    }

    fn erase(&mut self, board: &mut Board, dead_end: Option<Cell>) -> Step {
        let (Some(node), Some(placement)) = (self.unselect(), board.pop()) else {
            return Step::Exhausted;
        };
        self.next = match self.matrix.below(node) {
            Some(below) => Next::Try(below),
            None => self.give_up_on(node.column),
        };
        Step::Backtrack {
            cell: placement.cell,
            digit: placement.digit,
            dead_end,
        }
    }

    /// The column has no option left to try.
    fn give_up_on(&self, column: usize) -> Next {
        match self.matrix.layout.describe(column) {
            Need::Cell(cell) => Next::Erase(Some(cell)),
            Need::Digit { .. } => Next::Erase(None),
        }
    }

    fn select(&mut self, node: Node) {
        self.matrix.select(node);
        self.chosen.push(node);
    }

    fn unselect(&mut self) -> Option<Node> {
        let node = self.chosen.pop()?;
        self.matrix.unselect(node);
        Some(node)
    }

    fn nodes_from(&self, column: usize, place: usize) -> impl Iterator<Item = Node> {
        let first = self.matrix.node_from(column, place);
        std::iter::successors(first, |&node| self.matrix.below(node))
    }

    /// Whether the node stands for the board's placement at this level.
    fn is_placed(&self, board: &Board, level: usize, node: Node) -> bool {
        let (placed, option) = (board.stack().get(level), self.matrix.option(node));
        placed.is_some_and(|placed| (placed.cell, placed.digit) == option.as_placed())
    }
}

pub(super) const DESCRIPTION: Description = Description {
    method: Method::DancingLinks,
    name: "dancing-links",
    start: start::<DancingLinks>,
    lines: &[
        ("solved", 1),
        ("stuck", 3),
        ("place", 5),
        ("guess", 5),
        ("backtrack", 7),
        ("exhausted", 8),
    ],
    options: &["all"],
    horizon: USUAL_HORIZON,
    features: &[Feature::Searches, Feature::UsesExactCover],
};
