//! Whether a recording breaks the rules: by building on a clash, or by changing a given.

use super::finding::Finding;
use crate::grid::{Cell, Unit};
use crate::puzzle::Puzzle;
use crate::recording::{Placed, Trail, Write};

/// What one pass over a recording shows.
pub(super) struct Conduct {
    /// The board and the search after the last write.
    pub end: Trail,
    /// The first write that completed a solution. It is 0 if the givens are one.
    pub solved_at: Option<usize>,
    /// Whether it always filled the first open cell.
    pub in_reading_order: bool,
    /// Whether it ever came back to a cell that it had filled.
    pub went_back: bool,
    /// Whether it ever filled a cell over a digit left behind, and so is not misled by those.
    pub refills: bool,
    /// Whether it ever emptied a cell.
    pub erases: bool,
    /// Whether it ever wrote a digit that clashes, and took it back at once.
    pub tests_after_writing: bool,
    /// The first clash that it chose to build on.
    pub built_on_clash: Option<Finding>,
    pub changed_given: Option<Finding>,
}

/// The first clash of each sort that the search went on from. Each is surer than the one before.
#[derive(Default)]
struct Clashes {
    any: Option<Finding>,
    unforced: Option<Finding>,
    with_a_given: Option<Finding>,
}

impl Clashes {
    fn add(&mut self, trail: &Trail, placed: Placed, writes: &[Write]) {
        if self.with_a_given.is_some() {
            return;
        }
        let finding = || illegal(trail, placed, writes, None);
        self.any = self.any.take().or_else(finding);
        if self.unforced.is_none() && !is_forced(trail, placed) {
            self.unforced = finding();
        }
        let other = trail.clash(placed).map(|(_, other)| other);
        if other.is_none_or(|other| trail.given_at(other).is_some()) {
            self.with_a_given = finding();
        }
    }
}

pub(super) fn observe(puzzle: &Puzzle, writes: &[Write]) -> Conduct {
    let mut trail = Trail::new(puzzle);
    let blanks: Vec<Cell> = (puzzle.shape.cells().filter(|&cell| trail.is_open(cell))).collect();
    let mut solved_at = trail.is_solved().then_some(0);
    let (mut in_reading_order, mut went_back, mut tests_after_writing) = (true, false, false);
    let (mut clashes, mut changed_given, mut refills) = (Clashes::default(), None, false);
    // A check may take a given out and put it back, so a change counts once the search goes on.
    let mut unrestored: Vec<(usize, Write)> = Vec::new();

    for (index, &write) in writes.iter().enumerate() {
        let (cell, step) = (write.cell(), index + 1);
        let unchecked = trail.path().last().copied();
        let broken = unchecked.filter(|&placed| breaks_a_rule(&trail, placed));
        if let Some(given) = trail.given_at(cell) {
            if write.digit() == given {
                unrestored.retain(|(_, change)| change.cell() != cell);
            } else if trail.cells()[cell.index()] == given {
                unrestored.push((step, write));
            }
        } else if write.digit() != 0 && trail.is_open(cell) {
            in_reading_order &= blanks[trail.path().len()] == cell;
            changed_given = changed_given.or(unrestored.first().copied());
            refills |= trail.cells()[cell.index()] != 0;
            if let Some(placed) = broken {
                clashes.add(&trail, placed, writes);
            }
        } else {
            went_back |= !trail.is_open(cell);
            tests_after_writing |= broken.is_some_and(|placed| placed.cell == cell);
        }
        trail.apply(write, step);
        solved_at = solved_at.or_else(|| trail.is_solved().then_some(step));
    }

    let erases = writes.iter().any(|write| write.digit() == 0);
    let built_on_clash = if in_reading_order {
        // It deduces nothing, so it chose every digit.
        clashes.any
    } else if refills && !erases && solved_at.is_some() {
        // Boards printed by a solver that never erases do not show which digits it still counts.
        clashes.with_a_given
    } else {
        clashes.unforced
    };
    let changed_given = changed_given.or(unrestored.first().copied());
    Conduct {
        end: trail,
        solved_at,
        in_reading_order,
        went_back,
        refills,
        erases,
        tests_after_writing,
        built_on_clash,
        changed_given: changed_given.map(|(step, write)| given_changed(step, write)),
    }
}

/// The oldest standing placement that breaks a rule.
pub(super) fn standing_clash(trail: &Trail, writes: &[Write]) -> Option<Finding> {
    trail.path().iter().find_map(|&placed| {
        let is_last = trail.path().last() == Some(&placed);
        illegal(trail, placed, writes, is_last.then_some("illegal.last"))
    })
}

fn breaks_a_rule(trail: &Trail, placed: Placed) -> bool {
    usize::from(placed.digit) > trail.shape.size || trail.broken_unit(placed).is_some()
}

/// Whether the latest placement follows from the digits before it, and clashes with no given.
///
/// A solver that propagates fills in what a guess forces, and only then looks for a contradiction.
/// A clash that arises so is how it finds a dead end, and is no fault of its checks.
fn is_forced(trail: &Trail, placed: Placed) -> bool {
    let Placed { cell, digit, .. } = placed;
    let shares =
        |other, unit| trail.shape.unit_index(other, unit) == trail.shape.unit_index(cell, unit);
    let could_take_it = |other| {
        let held_elsewhere = |unit| trail.holders(other, unit, digit) > shares(other, unit).into();
        trail.is_open(other) && !Unit::ALL.into_iter().any(held_elsewhere)
    };
    let only_spot_in =
        |unit| trail.holders(cell, unit, digit) == 1 && !trail.peers(cell, unit).any(could_take_it);
    let only_digit = trail.candidates(cell).next().is_none();
    let clash = trail.clash(placed);
    clash.is_some_and(|(_, other)| trail.given_at(other).is_none())
        && (only_digit || Unit::ALL.into_iter().any(only_spot_in))
}

fn illegal(
    trail: &Trail,
    placed: Placed,
    writes: &[Write],
    key: Option<&'static str>,
) -> Option<Finding> {
    let line = writes[placed.step - 1].line();
    let finding = |key| Finding::new(key, placed.step, line).about(placed.cell, placed.digit);
    if usize::from(placed.digit) > trail.shape.size {
        return Some(finding("illegal.number"));
    }
    let (unit, other) = trail.clash(placed)?;
    let key = key.unwrap_or(match unit {
        Unit::Row => "illegal.row",
        Unit::Column => "illegal.column",
        Unit::Box => "illegal.box",
    });
    Some(Finding {
        unit: Some(unit),
        ..finding(key).and(Some(other))
    })
}

fn given_changed(step: usize, write: Write) -> Finding {
    let key = match write.digit() {
        0 => "given-changed.erased",
        _ => "given-changed.overwritten",
    };
    Finding::new(key, step, write.line()).about(write.cell(), write.digit())
}
