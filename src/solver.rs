//! One method at work on one puzzle.

use crate::board::{Board, Placement};
use crate::error::Error;
use crate::grid::Unit;
use crate::methods::{Leap, Machine, Marks, Options, Resume};
use crate::progress::{Counts, Depths, Progress};
use crate::puzzle::Puzzle;
use crate::step::Step;

/// An iterator over the steps of a run. It keeps no history, and no step allocates.
pub struct Solver {
    machine: Box<dyn Machine>,
    all: bool,
    pub(crate) board: Board,
    pub(crate) progress: Progress,
    /// The number of the step that made each standing placement.
    pub(crate) began: Vec<u64>,
}

/// Everything needed to put a solver back in a state.
pub(crate) struct Snapshot {
    pub progress: Progress,
    resume: Resume,
    stack: Box<[Placement]>,
    began: Box<[u64]>,
}

impl Snapshot {
    pub fn heap_bytes(&self) -> usize {
        size_of_val(&*self.stack) + size_of_val(&*self.began)
    }
}

impl Solver {
    /// Starts before the first step.
    ///
    /// # Errors
    /// `clash` if givens clash and the method is a search; `bad-order` if a unit is left out.
    pub fn new(puzzle: &Puzzle, options: Options) -> Result<Self, Error> {
        if !Unit::ALL.iter().all(|unit| options.order.contains(unit)) {
            let template = "The order must name row, column and box, once each.";
            return Err(Error::new("bad-order", template));
        }
        if !options.method.accepts_clashes() {
            puzzle.refuse_clashes()?;
        }
        Ok(Self::unchecked(puzzle, options))
    }

    /// For a puzzle and options that `new` has accepted.
    pub(crate) fn unchecked(puzzle: &Puzzle, options: Options) -> Self {
        let board = Board::new(puzzle);
        Self {
            machine: options.machine(&board),
            all: options.all,
            board,
            progress: Progress::default(),
            began: Vec::with_capacity(puzzle.cells().len()),
        }
    }

    /// The cells in reading order, with 0 for a blank.
    pub fn board(&self) -> &[u8] {
        self.board.cells()
    }

    /// The steps taken so far, by kind.
    pub fn counts(&self) -> Counts {
        self.progress.counts
    }

    pub(crate) fn steps_taken(&self) -> u64 {
        self.progress.position
    }

    pub(crate) fn depth(&self) -> usize {
        self.began.len()
    }

    pub(crate) fn stride(&self) -> u64 {
        self.machine.stride()
    }

    pub(crate) fn marks(&self) -> Marks {
        let mut marks = Marks::default();
        self.machine.marks(&self.board, &mut marks);
        marks
    }

    /// Goes on to position `target`, by the fast path where there is one, widening `depths`.
    /// It stops early at the end, after a solution, or once the depth is below `floor`.
    pub(crate) fn advance(&mut self, target: u64, floor: usize, depths: &mut Depths) {
        while self.steps_taken() < target && !self.progress.over {
            // The last step is always a plain one, so that `progress.step` is right.
            let leap = Leap {
                limit: target - 1,
                floor,
                progress: &mut self.progress,
                began: &mut self.began,
                depths,
            };
            self.machine.leap(&mut self.board, leap);
            let step = self.next();
            depths.include(Depths::at(self.depth()));
            if matches!(step, Some(Step::Solved)) || self.depth() < floor {
                return;
            }
        }
    }

    pub(crate) fn snapshot(&self) -> Snapshot {
        Snapshot {
            progress: self.progress,
            resume: self.machine.save(),
            stack: self.board.stack().into(),
            began: self.began.as_slice().into(),
        }
    }

    pub(crate) fn restore(&mut self, snapshot: &Snapshot) {
        self.progress = snapshot.progress;
        self.board.restack(&snapshot.stack);
        self.began.clear();
        self.began.extend_from_slice(&snapshot.began);
        self.machine.restore(&self.board, snapshot.resume);
    }
}

impl Iterator for Solver {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let progress = &mut self.progress;
        if progress.over {
            return None;
        }
        let step = self.machine.step(&mut self.board);
        progress.position += 1;
        progress.step = Some(step);
        match step {
            Step::Place { .. } => {
                progress.counts.place += 1;
                self.began.push(progress.position);
            }
            Step::Reject { .. } => progress.counts.reject += 1,
            Step::Backtrack { .. } => {
                progress.counts.backtrack += 1;
                self.began.pop();
            }
            Step::Solved => {
                progress.counts.solved += 1;
                progress.solved_at = progress.position;
                progress.over = !self.all;
            }
            Step::Exhausted | Step::Valid | Step::Invalid => progress.over = true,
            _ => {}
        }
        Some(step)
    }
}

impl std::iter::FusedIterator for Solver {}
