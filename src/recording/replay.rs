//! A recording as the source of a run: one step for each write.

use std::sync::Arc;

use super::{Placed, Trail, Write, refuse_bad_cells, refuse_bad_digits};
use crate::board::Placement;
use crate::error::Error;
use crate::grid::Digit;
use crate::puzzle::Puzzle;
use crate::run::Run;
use crate::source::{Saved, Source, Taken};
use crate::step::{Reason, Step};

impl Run {
    /// Replays the writes of a solver, one step for each. Its boards may break the rules.
    ///
    /// A digit is a [`Step::Place`], also over another digit. A clear is a [`Step::Backtrack`],
    /// whose digit is 0 if the cell was empty already. No step closes the run, and a write that
    /// completes a solution counts as `solved`.
    ///
    /// # Errors
    /// As for [`review`](crate::review).
    pub fn replay(puzzle: &Puzzle, writes: Vec<Write>) -> Result<Self, Error> {
        refuse_bad_digits(puzzle, &writes)?;
        Self::replay_any_numbers(puzzle, writes)
    }

    /// A number too big to be a digit leaves its cell empty.
    pub(crate) fn replay_any_numbers(puzzle: &Puzzle, writes: Vec<Write>) -> Result<Self, Error> {
        refuse_bad_cells(puzzle, &writes)?;
        let (puzzle, writes) = (puzzle.clone(), Arc::new(writes));
        Ok(Self::of(Box::new(move || {
            Box::new(Replay {
                writes: Arc::clone(&writes),
                taken: 0,
                trail: Trail::new(&puzzle),
                stack: Vec::with_capacity(puzzle.cells().len()),
            })
        })))
    }
}

struct Replay {
    writes: Arc<Vec<Write>>,
    taken: usize,
    trail: Trail,
    /// The trail's path, as a run takes it.
    stack: Vec<Placement>,
}

/// The cells are saved whole, because they are more than the givens and the stack.
struct State {
    taken: usize,
    cells: Box<[u8]>,
}

impl Source for Replay {
    fn step(&mut self) -> Taken {
        let mut write = self.writes[self.taken];
        let cell = write.cell();
        if usize::from(write.digit()) > self.trail.shape.size {
            write = Write::new(cell.index(), 0);
        }
        let (old, digit) = (self.trail.cells()[cell.index()], Digit(write.digit()));
        let kept = self.trail.level_of(cell).unwrap_or(self.stack.len());
        self.taken += 1;
        self.trail.apply(write, self.taken);
        self.stack.truncate(kept);
        let pushes = self.trail.path().len() > kept;
        if pushes {
            let guess = false;
            self.stack.push(Placement { cell, digit, guess });
        }
        let step = match digit.0 {
            0 => Step::Backtrack {
                cell,
                digit: Digit(old),
                dead_end: None,
            },
            _ => Step::Place {
                cell,
                digit,
                reason: Reason::Fits,
            },
        };
        Taken {
            step,
            kept,
            pushes,
            solves: old != digit.0 && self.trail.is_solved(),
            is_last: self.taken == self.writes.len(),
        }
    }

    fn is_empty(&self) -> bool {
        self.writes.is_empty()
    }

    fn cells(&self) -> &[u8] {
        self.trail.cells()
    }

    fn stack(&self) -> &[Placement] {
        &self.stack
    }

    fn save(&self) -> Saved {
        let (taken, cells) = (self.taken, self.trail.cells().into());
        Saved::new(State { taken, cells }, self.trail.cells().len())
    }

    fn restore(&mut self, stack: &[Placement], saved: &Saved) {
        let State { taken, cells } = saved.state();
        self.taken = *taken;
        stack.clone_into(&mut self.stack);
        // Only the review asks which write made a placement.
        let placed = |&Placement { cell, digit, .. }| Placed {
            cell,
            digit: digit.0,
            step: 0,
        };
        self.trail.restore(cells, stack.iter().map(placed));
    }

    fn slice_steps(&self) -> u64 {
        1 << 12
    }
}
