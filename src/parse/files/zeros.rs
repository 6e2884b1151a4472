//! A 9×9 that may be written in 0-8, whose zeros must not be lost as blanks.

use super::faults;
use crate::error::Error;
use crate::grid::{Shape, Unit};
use crate::parse::alphabet::{Mark, Written};

/// Refuses a 9×9 whose zeros could all be givens: it has other blanks, no 9, and no two zeros in a unit.
pub fn refuse_unclear_zeros(cells: &[Written]) -> Result<(), Error> {
    let Some(shape) = Shape::of_cell_count(cells.len()).filter(|shape| shape.size == 9) else {
        return Ok(());
    };
    let is_zero = |&(mark, _): &Written| mark == Mark::Number(0);
    let is_blank = |&(mark, _): &Written| mark == Mark::Blank || mark.is_x();
    let past_eight = |written: &Written| !is_blank(written) && written.0.value() > 8;
    let one_to_a_unit = |&unit: &Unit| {
        (0..shape.size).all(|index| {
            let members = shape.members(unit, index);
            members.filter(|cell| is_zero(&cells[cell.index()])).count() <= 1
        })
    };
    match cells.iter().find(|written| is_zero(written)) {
        Some(&(_, line))
            if cells.iter().any(is_blank)
                && !cells.iter().any(past_eight)
                && Unit::ALL.iter().all(one_to_a_unit) =>
        {
            Err(faults::unclear_zero(line))
        }
        _ => Ok(()),
    }
}
