//! The exact-cover matrix during a search: a column for each constraint, and a row for each option.
//!
//! The columns still to cover form a circular list. A column that is unlinked keeps its own links,
//! so undoing the removals in reverse order puts every column back: the links dance. Knuth links
//! each column's rows in the same way. Here they are the bits of one word, which takes a 25×25 from
//! half a megabyte to 20 KB. A covered column keeps its bits, just as it keeps its links.

use crate::board::Board;
use crate::exact_cover::{CoverOption, ExactCover};
use crate::grid::bits;

#[derive(Clone, Copy)]
struct Column {
    left: u16,
    right: u16,
    /// A bit for each row that is still in the column.
    rows: u32,
}

/// One row of one column.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub column: usize,
    /// The index of the row's bit.
    pub place: usize,
}

pub(super) struct Matrix {
    pub layout: ExactCover,
    /// The last is no constraint, but the head of the list.
    columns: Vec<Column>,
}

impl Matrix {
    /// The constraints that the givens leave unmet, and the options that can meet them.
    pub fn new(board: &Board) -> Self {
        let layout = ExactCover::new(board.shape);
        let count = layout.constraint_count() + 1;
        let column = |index| Column {
            left: ((index + count - 1) % count) as u16,
            right: ((index + 1) % count) as u16,
            rows: 0,
        };
        let columns = (0..count).map(column).collect();
        let mut matrix = Self { layout, columns };
        for cell in board.shape.cells() {
            let (given, candidates) = (board.digit_at(cell), board.candidates(cell));
            let cell = cell.index();
            if let Some(given) = given {
                let digit = usize::from(given.0) - 1;
                for (column, _) in matrix.layout.met_by(CoverOption { cell, digit }) {
                    matrix.unlink(column);
                }
                continue;
            }
            for digit in bits(candidates.0) {
                for (column, bit) in matrix.layout.met_by(CoverOption { cell, digit }) {
                    matrix.columns[column].rows |= bit;
                }
            }
        }
        matrix
    }

    /// The first of the columns with the fewest rows, or nothing once all are covered.
    pub fn shortest_column(&self) -> Option<usize> {
        let head = self.columns.len() - 1;
        let (mut shortest, mut fewest) = (None, u32::MAX);
        let mut index = self.columns[head].right.into();
        while index != head && fewest > 0 {
            let Column { right, rows, .. } = self.columns[index];
            if rows.count_ones() < fewest {
                (shortest, fewest) = (Some(index), rows.count_ones());
            }
            index = right.into();
        }
        shortest
    }

    pub fn rows_in(&self, column: usize) -> u8 {
        self.columns[column].rows.count_ones() as u8
    }

    /// The first node of a column whose place is `from` or later.
    pub fn node_from(&self, column: usize, from: usize) -> Option<Node> {
        let place = from + bits(self.columns[column].rows >> from).next()?;
        Some(Node { column, place })
    }

    pub fn below(&self, node: Node) -> Option<Node> {
        self.node_from(node.column, node.place + 1)
    }

    pub fn option(&self, node: Node) -> CoverOption {
        self.layout.option(node.column, node.place)
    }

    /// Takes the node's row into the solution. The node's own column is covered first, so that it
    /// still holds every row that there was to choose from.
    pub fn select(&mut self, node: Node) {
        for column in self.columns_from(node) {
            self.unlink(column);
            self.toggle_rows(column);
        }
    }

    /// Undoes the latest `select`.
    pub fn unselect(&mut self, node: Node) {
        for column in self.columns_from(node).into_iter().rev() {
            self.toggle_rows(column);
            self.relink(column);
        }
    }

    /// The four columns of the node's row, its own first.
    fn columns_from(&self, node: Node) -> [usize; 4] {
        let met = self.layout.met_by(self.option(node));
        let mut columns = [met[0].0, met[1].0, met[2].0, met[3].0];
        columns.swap(0, node.column / (self.layout.constraint_count() / 4));
        columns
    }

    /// Takes each of the column's rows out of its other three columns, or puts it back.
    fn toggle_rows(&mut self, column: usize) {
        let rows = self.columns[column].rows;
        for place in bits(rows) {
            let [first, second, third, fourth] =
                self.layout.met_by(self.layout.option(column, place));
            self.columns[first.0].rows ^= first.1;
            self.columns[second.0].rows ^= second.1;
            self.columns[third.0].rows ^= third.1;
            self.columns[fourth.0].rows ^= fourth.1;
        }
        self.columns[column].rows = rows;
    }

    fn unlink(&mut self, column: usize) {
        let Column { left, right, .. } = self.columns[column];
        self.columns[usize::from(left)].right = right;
        self.columns[usize::from(right)].left = left;
    }

    fn relink(&mut self, column: usize) {
        let Column { left, right, .. } = self.columns[column];
        self.columns[usize::from(left)].right = column as u16;
        self.columns[usize::from(right)].left = column as u16;
    }
}
