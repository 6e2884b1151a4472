//! The heuristics that choose which cell to fill, and which of its digits to try first.

use std::cmp::Reverse;

use super::domains::Domains;
use super::{CellOrder, DigitOrder};
use crate::grid::{Cell, Digit, DigitSet};

/// The next cell to fill, or nothing when the board is full. No empty cell's domain may be empty.
pub(super) fn choose_cell(domains: &Domains, order: CellOrder) -> Option<Cell> {
    let sizes = domains.all().iter().map(|domain| domain.len());
    let wanted = match order {
        CellOrder::Reading => sizes.clone().find(|&size| size > 0)?,
        CellOrder::Mrv | CellOrder::MrvDegree => sizes.clone().filter(|&size| size > 0).min()?,
    };
    let tied = sizes.enumerate().filter(|&(_, size)| size == wanted);
    let mut tied = tied.map(|(index, _)| Cell::at(index));
    match order {
        CellOrder::Reading | CellOrder::Mrv => tied.next(),
        CellOrder::MrvDegree => tied.min_by_key(|&cell| Reverse(domains.degree(cell))),
    }
}

/// How many of the cell's peers would lose the digit.
pub(super) fn rules_out(domains: &Domains, cell: Cell, digit: Digit) -> u8 {
    let mut count = 0;
    domains.for_each_peer(cell, |peer| {
        count += u8::from(domains.of(peer).contains(digit))
    });
    count
}

/// The digit of the cell's `domain` that comes after `tried` in the order, or the first of all.
pub(super) fn next_digit(
    domains: &Domains,
    order: DigitOrder,
    (cell, domain): (Cell, DigitSet),
    tried: Option<Digit>,
) -> Option<Digit> {
    let rank = |digit: Digit| match order {
        DigitOrder::Lcv if domain.len() > 1 => (rules_out(domains, cell, digit), digit),
        _ => (0, digit),
    };
    let tried = tried.map(rank);
    let untried = domain.digits().map(rank).filter(|&rank| Some(rank) > tried);
    Some(untried.min()?.1)
}
