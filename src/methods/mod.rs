//! The ways to check and solve, one state machine a file.

mod backtracking;
mod backtracking_leap;
mod cross_hatching;
mod dancing_links;
pub(crate) mod exact_cover;
mod fewest_candidates;
mod links;
mod machine;
#[cfg(test)]
mod tests;
mod validate;

pub(crate) use machine::{Leap, Machine, Marks, Resume};

use crate::board::{Board, Placement};
use crate::grid::{Cell, Digit, Unit};
use crate::step::{Reason, Step};

/// A way to check or solve a puzzle. The steps of each are fixed for good.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Fills the first empty cell, trying digits in rising order.
    #[default]
    Backtracking,
    /// Backtracking that fills the cell with the fewest candidates.
    FewestCandidates,
    /// Places each digit where a unit has one spot for it, and guesses only when that stalls.
    CrossHatching,
    /// Knuth's Algorithm X, which meets the need that has the fewest options.
    DancingLinks,
    /// Looks for repeats in one pass over the cells, and places nothing.
    Validate,
}

impl Method {
    pub(crate) fn named(name: &str) -> Option<Self> {
        Some(match name {
            "backtracking" => Self::Backtracking,
            "fewest-candidates" => Self::FewestCandidates,
            "cross-hatching" => Self::CrossHatching,
            "dancing-links" => Self::DancingLinks,
            "validate" => Self::Validate,
            _ => return None,
        })
    }

    /// Whether the method can start from givens that clash.
    pub(crate) fn accepts_clashes(self) -> bool {
        self == Self::Validate
    }
}

/// How to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub(crate) method: Method,
    pub(crate) all: bool,
    pub(crate) order: [Unit; 3],
}

impl Default for Options {
    /// Backtracking to the first solution, checking the row, then the column, then the box.
    fn default() -> Self {
        Self {
            method: Method::default(),
            all: false,
            order: Unit::ALL,
        }
    }
}

impl Options {
    /// Chooses the method.
    #[must_use]
    pub fn method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Whether to go on after a solution and find them all.
    #[must_use]
    pub fn all(self, all: bool) -> Self {
        Self { all, ..self }
    }

    /// The order in which a digit is checked against the units. It must name each once.
    #[must_use]
    pub fn order(self, order: [Unit; 3]) -> Self {
        Self { order, ..self }
    }

    pub(crate) fn machine(self, board: &Board) -> Box<dyn Machine> {
        match self.method {
            Method::Backtracking => {
                Box::new(backtracking_leap::LeapingBacktracking::new(board, self))
            }
            Method::FewestCandidates => {
                Box::new(fewest_candidates::FewestCandidates::new(self.order))
            }
            Method::CrossHatching => Box::new(cross_hatching::CrossHatching::new()),
            Method::DancingLinks => Box::new(dancing_links::DancingLinks::new(board)),
            Method::Validate => Box::new(validate::Validate::new(board.shape)),
        }
    }
}

/// Puts the digit on the board, and returns the step that says so.
fn place(board: &mut Board, cell: Cell, digit: Digit, reason: Reason) -> Step {
    let guess = matches!(
        reason,
        Reason::Guess { .. } | Reason::Meets { options: 2.., .. }
    );
    board.push(Placement { cell, digit, guess });
    Step::Place {
        cell,
        digit,
        reason,
    }
}
