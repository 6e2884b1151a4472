//! Where a run's steps come from: a method at work, or the recording of a program.

use std::any::Any;

use crate::board::Placement;
use crate::marks::Marks;
use crate::progress::{Depths, Progress};
use crate::step::Step;

/// Gives the steps of a run in order, and can be put back to any state that it has saved.
pub(crate) trait Source: Send {
    /// Takes one step, without allocating. It is not called again after the last step.
    fn step(&mut self) -> Taken;

    /// Whether there is no step at all.
    fn is_empty(&self) -> bool {
        false
    }

    /// The cells in reading order, with 0 for a blank.
    fn cells(&self) -> &[u8];

    /// The placements still standing, oldest first. They are the path down the search tree.
    fn stack(&self) -> &[Placement];

    /// All that `restore` needs besides the stack.
    fn save(&self) -> Saved;

    /// Goes back or forward to a state that a source of the same steps has saved.
    fn restore(&mut self, stack: &[Placement], saved: &Saved);

    /// Adds what to draw on the board to explain the latest step.
    fn marks(&self, _latest: Option<Step>, _marks: &mut Marks) {}

    /// How many steps make a short slice of work, a millisecond at the very most.
    fn slice_steps(&self) -> u64;

    /// A fast path. It may take any number of steps within the bounds, or none, and must leave
    /// everything as `step` would have. It never takes a step that solves, or the last one.
    fn fast_forward(&mut self, _bounds: FastForward) {}
}

/// A step, and what it means for the run.
pub(crate) struct Taken {
    pub step: Step,
    /// How many placements stood both before it and after it.
    pub kept: usize,
    /// Whether it put one new placement on top of those.
    pub pushes: bool,
    /// Whether it counts as a solution.
    pub solves: bool,
    pub is_last: bool,
}

/// A source's own state, of whatever type it chooses.
pub(crate) struct Saved {
    state: Box<dyn Any>,
    /// What it holds, for the memory bound on keyframes.
    pub bytes: usize,
}

impl Saved {
    /// `heap_bytes` is whatever the state owns outside itself.
    pub fn new<State: Any>(state: State, heap_bytes: usize) -> Self {
        Self {
            state: Box::new(state),
            bytes: size_of::<State>() + heap_bytes,
        }
    }

    pub fn state<State: Any>(&self) -> &State {
        let state = self.state.downcast_ref();
        state.expect("a source restores only what it saved")
    }
}

/// How far a fast path may go, and the records that it must keep up on the way.
pub(crate) struct FastForward<'a> {
    /// The position not to pass.
    pub limit: u64,
    /// The depth not to go below.
    pub floor: usize,
    /// Its `step` may be left out of date, because a plain step always follows.
    pub progress: &'a mut Progress,
    /// The number of the step that made each standing placement.
    pub began: &'a mut Vec<u64>,
    /// To be widened by every depth on the way.
    pub depths: &'a mut Depths,
}

impl FastForward<'_> {
    /// How many more steps may be taken, or as many as a `u32` holds.
    pub fn room(&self) -> u32 {
        u32::try_from(self.limit - self.progress.position).unwrap_or(u32::MAX)
    }

    /// Counts these steps as taken.
    #[inline(always)]
    pub fn count(&mut self, place: u32, reject: u32, backtrack: u32) {
        self.progress.position += u64::from(place + reject + backtrack);
        self.progress.counts.place += u64::from(place);
        self.progress.counts.reject += u64::from(reject);
        self.progress.counts.backtrack += u64::from(backtrack);
    }
}
