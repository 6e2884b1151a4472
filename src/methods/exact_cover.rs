//! Sudoku as an exact-cover matrix: a column for each need, and a row for each digit in each cell.
//!
//! The columns are the cells, then the digits of each row, of each column and of each box.

use crate::board::Board;
use crate::grid::{Cell, Digit, Unit};
use crate::step::Need;

pub(crate) fn column_count(board: &Board) -> usize {
    4 * board.cells().len()
}

pub(crate) fn need_of(board: &Board, column: usize) -> Need {
    let (size, area) = (board.shape.size, board.cells().len());
    match (column / area).checked_sub(1) {
        None => Need::Cell(Cell::at(column)),
        Some(unit) => Need::Digit {
            unit: Unit::ALL[unit],
            index: (column % area / size) as u8,
            digit: Digit((column % size) as u8 + 1),
        },
    }
}

/// The four needs that the digit meets in the cell.
pub(crate) fn columns_of(board: &Board, cell: Cell, digit: Digit) -> [usize; 4] {
    let (size, area) = (board.shape.size, board.cells().len());
    let mut columns = [cell.index(); 4];
    for unit in Unit::ALL {
        let part = unit as usize + 1;
        columns[part] = part * area + board.home(cell, unit) * size + usize::from(digit.0) - 1;
    }
    columns
}

pub(crate) fn is_unmet(board: &Board, need: Need) -> bool {
    match need {
        Need::Cell(cell) => board.digit_at(cell).is_none(),
        Need::Digit { unit, index, digit } => !board.held(unit, index.into()).contains(digit),
    }
}
