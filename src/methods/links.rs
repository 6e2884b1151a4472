//! A sparse matrix of circular lists. A node that is unlinked keeps its own links, so undoing the
//! removals in reverse order puts every node back: the links dance.

use super::exact_cover::{column_count, columns_of, is_unmet, need_of};
use crate::board::Board;
use crate::grid::Digit;

/// A 25×25 has at most 65,004 nodes, so 16 bits number them.
#[derive(Clone, Copy)]
struct Node {
    previous: u16,
    next: u16,
    /// The head of the list that the node belongs to.
    head: u16,
    /// In a head: how many nodes are linked to it.
    len: u16,
}

/// Circular lists in one array.
struct Rings(Vec<Node>);

impl Rings {
    /// Nodes 0 to `count`, each the head of an empty list.
    fn of_heads(count: usize) -> Self {
        let mut rings = Self(Vec::new());
        for head in 0..count {
            rings.0.push(Node {
                previous: head as u16,
                next: head as u16,
                head: head as u16,
                len: 0,
            });
        }
        rings
    }

    /// Adds a node at the end of a list.
    fn append(&mut self, head: usize) {
        self.0.push(Node {
            next: head as u16,
            ..self.0[head]
        });
        self.relink(self.0.len() - 1);
    }

    fn unlink(&mut self, index: usize) {
        let node = self.0[index];
        self.0[usize::from(node.previous)].next = node.next;
        self.0[usize::from(node.next)].previous = node.previous;
        self.0[usize::from(node.head)].len -= 1;
    }

    fn relink(&mut self, index: usize) {
        let node = self.0[index];
        self.0[usize::from(node.previous)].next = index as u16;
        self.0[usize::from(node.next)].previous = index as u16;
        self.0[usize::from(node.head)].len += 1;
    }

    fn next(&self, index: usize) -> usize {
        self.0[index].next.into()
    }
}

pub(super) struct Links {
    /// One list of the columns still to cover. Node 0 is its head, and node c + 1 is column c.
    across: Rings,
    /// A list for each column, with node c as its head. Then come the rows, four nodes each.
    down: Rings,
}

/// The node that lies `by` places to the right in the same row, going round.
fn beside(node: usize, by: usize) -> usize {
    node - node % 4 + (node + by) % 4
}

impl Links {
    /// The needs that the board leaves unmet, and the candidates that can meet them.
    pub fn new(board: &Board) -> Self {
        let mut across = Rings::of_heads(1);
        let mut down = Rings::of_heads(column_count(board));
        for column in 0..column_count(board) {
            across.append(0);
            if !is_unmet(board, need_of(board, column)) {
                across.unlink(column + 1);
            }
        }
        for cell in board.empty_cells() {
            for digit in (0..board.shape.size).map(|below| Digit(below as u8 + 1)) {
                if board.candidates(cell).contains(digit) {
                    for column in columns_of(board, cell, digit) {
                        down.append(column);
                    }
                }
            }
        }
        Self { across, down }
    }

    /// The first of the columns with the fewest rows, or nothing once all are covered.
    pub fn shortest_column(&self) -> Option<usize> {
        let (mut shortest, mut fewest) = (None, u8::MAX);
        let mut node = self.across.next(0);
        while node != 0 && fewest > 0 {
            if self.rows_in(node - 1) < fewest {
                (shortest, fewest) = (Some(node - 1), self.rows_in(node - 1));
            }
            node = self.across.next(node);
        }
        shortest
    }

    pub fn rows_in(&self, column: usize) -> u8 {
        self.down.0[column].len as u8
    }

    pub fn column_of(&self, node: usize) -> usize {
        self.down.0[node].head.into()
    }

    /// The column of the first, second, third or fourth node in the node's row.
    pub fn column_in_row(&self, node: usize, nth: usize) -> usize {
        self.column_of(node - node % 4 + nth)
    }

    /// The next node down a column, from a node or from the column itself.
    pub fn below(&self, node: usize) -> Option<usize> {
        Some(self.down.next(node)).filter(|&next| next != self.column_of(node))
    }

    /// Takes the node's row into the solution. The node's own column is covered first, so that
    /// its list still holds every row that there was to choose from.
    pub fn select(&mut self, node: usize) {
        for by in 0..4 {
            self.cover(self.column_of(beside(node, by)));
        }
    }

    /// Undoes the latest `select`.
    pub fn unselect(&mut self, node: usize) {
        for by in (0..4).rev() {
            self.uncover(self.column_of(beside(node, by)));
        }
    }

    fn cover(&mut self, column: usize) {
        self.across.unlink(column + 1);
        let mut node = self.down.next(column);
        while node != column {
            for by in 1..4 {
                self.down.unlink(beside(node, by));
            }
            node = self.down.next(node);
        }
    }

    fn uncover(&mut self, column: usize) {
        let mut node = self.down.0[column].previous.into();
        while node != column {
            for by in (1..4).rev() {
                self.down.relink(beside(node, by));
            }
            node = self.down.0[node].previous.into();
        }
        self.across.relink(column + 1);
    }
}
