//! One source of steps at work, with the count of what it has done.

use crate::board::Placement;
use crate::error::Error;
use crate::marks::Marks;
use crate::methods::Options;
use crate::progress::{Counts, Depths, Progress};
use crate::puzzle::Puzzle;
use crate::source::{FastForward, Saved, Source};
use crate::step::Step;

/// An iterator over the steps of a run. It keeps no history, and no step allocates.
pub struct Solver {
    source: Box<dyn Source>,
    pub(crate) progress: Progress,
    /// The number of the step that made each standing placement.
    pub(crate) began: Vec<u64>,
}

/// Everything needed to put a solver back in a state.
pub(crate) struct Snapshot {
    pub progress: Progress,
    saved: Saved,
    stack: Box<[Placement]>,
    began: Box<[u64]>,
}

impl Snapshot {
    pub fn heap_bytes(&self) -> usize {
        self.saved.bytes + size_of_val(&*self.stack) + size_of_val(&*self.began)
    }
}

impl Solver {
    /// Starts before the first step.
    ///
    /// # Errors
    /// `clash` if givens clash and the method is a search; `bad-order` if a unit is left out.
    pub fn new(puzzle: &Puzzle, options: Options) -> Result<Self, Error> {
        options.accept(puzzle)?;
        Ok(Self::of(options.source(puzzle)))
    }

    /// Takes a source that stands before its first step.
    pub(crate) fn of(source: Box<dyn Source>) -> Self {
        Self {
            progress: Progress {
                over: source.is_empty(),
                ..Progress::default()
            },
            began: Vec::with_capacity(source.cells().len()),
            source,
        }
    }

    /// The cells in reading order, with 0 for a blank.
    pub fn board(&self) -> &[u8] {
        self.source.cells()
    }

    /// The steps taken so far, by kind.
    pub fn counts(&self) -> Counts {
        self.progress.counts
    }

    pub(crate) fn steps_taken(&self) -> u64 {
        self.progress.position
    }

    /// The placements still standing, oldest first.
    pub(crate) fn stack(&self) -> &[Placement] {
        self.source.stack()
    }

    pub(crate) fn depth(&self) -> usize {
        self.began.len()
    }

    /// Whether any of the first `count` placements that stood at a position has been erased since.
    pub(crate) fn has_erased(&self, count: usize, since: u64) -> bool {
        count > 0 && self.began.get(count - 1).is_none_or(|&began| began > since)
    }

    pub(crate) fn slice_steps(&self) -> u64 {
        self.source.slice_steps()
    }

    pub(crate) fn marks(&self) -> Marks {
        let mut marks = Marks::blank(self.board().len());
        self.source.marks(self.progress.step, &mut marks);
        marks
    }

    /// Goes on to position `target`, by the fast path where there is one, widening `depths`.
    /// It stops early at the end, after a solution, or once it erases one of the first `floor`
    /// placements.
    pub(crate) fn advance(&mut self, target: u64, floor: usize, depths: &mut Depths) {
        while self.steps_taken() < target && !self.progress.over {
            // The last step is always a plain one, so that `progress.step` is right.
            self.source.fast_forward(FastForward {
                limit: target - 1,
                floor,
                progress: &mut self.progress,
                began: &mut self.began,
                depths,
            });
            let kept = self.take_step();
            depths.include(Depths {
                least: kept as u16,
                greatest: self.depth() as u16,
            });
            if self.progress.solved_at == self.steps_taken() || kept < floor {
                return;
            }
        }
    }

    /// Returns how many placements stood both before the step and after it.
    #[inline(always)]
    fn take_step(&mut self) -> usize {
        let taken = self.source.step();
        let progress = &mut self.progress;
        progress.count(taken.step);
        progress.over = taken.is_last;
        if taken.solves {
            progress.counts.solved += 1;
            progress.solved_at = progress.position;
        }
        self.began.truncate(taken.kept);
        if taken.pushes {
            self.began.push(self.progress.position);
        }
        taken.kept
    }

    pub(crate) fn snapshot(&self) -> Snapshot {
        Snapshot {
            progress: self.progress,
            saved: self.source.save(),
            stack: self.stack().into(),
            began: self.began.as_slice().into(),
        }
    }

    pub(crate) fn restore(&mut self, snapshot: &Snapshot) {
        self.progress = snapshot.progress;
        self.began.clear();
        self.began.extend_from_slice(&snapshot.began);
        self.source.restore(&snapshot.stack, &snapshot.saved);
    }
}

impl Iterator for Solver {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.progress.over {
            return None;
        }
        self.take_step();
        self.progress.step
    }
}

impl std::iter::FusedIterator for Solver {}
