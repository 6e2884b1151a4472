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
    /// Digits pruned from domains.
    pub prunings: u64,
    /// The latest step.
    pub step: Option<Step>,
    /// The number of the latest step that completed a solution, or 0.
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
    /// Every step but the failed checks and the prunings.
    Moves,
    Prunings,
    Placements,
    Backtracks,
    Solutions,
}

impl Progress {
    /// Counts a step as taken.
    #[inline(always)]
    pub fn count(&mut self, step: Step) {
        self.position += 1;
        self.step = Some(step);
        match step {
            Step::Place { .. } => self.counts.place += 1,
            Step::Reject { .. } => self.counts.reject += 1,
            Step::Backtrack { .. } => self.counts.backtrack += 1,
            Step::Prune { .. } => self.prunings += 1,
            Step::Solved
            | Step::Exhausted
            | Step::Strike { .. }
            | Step::Stall
            | Step::Stuck { .. }
            | Step::Inspect { .. }
            | Step::Valid
            | Step::Invalid => {}
        }
    }

    pub fn measured(&self, measure: Measure) -> u64 {
        match measure {
            Measure::Steps => self.position,
            Measure::Moves => self.position - self.counts.reject - self.prunings,
            Measure::Prunings => self.prunings,
            Measure::Placements => self.counts.place,
            Measure::Backtracks => self.counts.backtrack,
            Measure::Solutions => self.counts.solved,
        }
    }
}
