//! How far a search has come, in the same terms for every method.

use crate::step::Step;

/// How many steps of each kind have been taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// Digits placed.
    pub place: u64,
    /// Checks failed.
    pub reject: u64,
    /// Digits taken back.
    pub backtrack: u64,
    /// Solutions found.
    pub solved: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    /// Steps taken.
    pub position: u64,
    pub counts: Counts,
    /// The latest step.
    pub step: Option<Step>,
    /// The number of the latest `Solved` step, or 0.
    pub solved_at: u64,
    /// Whether the latest step was the last.
    pub over: bool,
}

/// The least and the greatest number of standing placements over some positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Depths {
    pub least: u16,
    pub greatest: u16,
}

impl Depths {
    pub fn at(depth: usize) -> Self {
        Self {
            least: depth as u16,
            greatest: depth as u16,
        }
    }

    pub fn include(&mut self, other: Self) {
        self.least = self.least.min(other.least);
        self.greatest = self.greatest.max(other.greatest);
    }
}

/// A way to count steps. Each only ever rises, by at most one a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Steps,
    /// Every step but the failed checks.
    Moves,
    Placements,
    Backtracks,
    Solutions,
}

impl Progress {
    pub fn measured(&self, measure: Measure) -> u64 {
        match measure {
            Measure::Steps => self.position,
            Measure::Moves => self.position - self.counts.reject,
            Measure::Placements => self.counts.place,
            Measure::Backtracks => self.counts.backtrack,
            Measure::Solutions => self.counts.solved,
        }
    }
}
