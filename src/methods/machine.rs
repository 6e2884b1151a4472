//! What a method must do to be stepped, saved and shown.

use super::Options;
use crate::board::{Board, Placement};
use crate::marks::Marks;
use crate::source::{FastForward, Saved, Source, Taken};
use crate::step::Step;

/// A method as a state machine.
pub(super) trait Machine: Send + 'static {
    /// The machine's place in its own loop. With the board's stack, it is all that a keyframe needs.
    type State: Copy;

    /// Stands before the first step.
    fn new(board: &Board, options: Options) -> Self;

    /// Takes one step, without allocating. It is not called again after the last step.
    fn step(&mut self, board: &mut Board) -> Step;

    fn save(&self) -> Self::State;

    /// Goes back or forward to a saved state. The board has been restored already.
    fn restore(&mut self, board: &Board, state: Self::State);

    /// As [`Source::marks`].
    fn marks(&self, _board: &Board, _latest: Option<Step>, _marks: &mut Marks) {}

    /// As [`Source::slice_steps`].
    fn slice_steps(&self) -> u64 {
        1 << 9
    }

    /// As [`Source::fast_forward`].
    fn fast_forward(&mut self, _board: &mut Board, _bounds: FastForward) {}
}

/// Sets a machine to work on a board, as the source of a run.
pub(super) fn start<M: Machine>(board: Board, options: Options) -> Box<dyn Source> {
    Box::new(MethodSource {
        machine: M::new(&board, options),
        board,
        all: options.all,
    })
}

/// The fields keep their order, so that the code which reads only the first two is the same for
/// every machine, and the WebAssembly holds it once.
#[repr(C)]
struct MethodSource<M> {
    board: Board,
    all: bool,
    machine: M,
}

impl<M: Machine> Source for MethodSource<M> {
    fn step(&mut self) -> Taken {
        let step = self.machine.step(&mut self.board);
        let pushes = matches!(step, Step::Place { .. });
        let solves = matches!(step, Step::Solved);
        let closes = matches!(step, Step::Exhausted | Step::Valid | Step::Invalid);
        Taken {
            step,
            kept: self.board.stack().len() - usize::from(pushes),
            pushes,
            solves,
            is_last: closes || (solves && !self.all),
        }
    }

    fn cells(&self) -> &[u8] {
        self.board.cells()
    }

    fn stack(&self) -> &[Placement] {
        self.board.stack()
    }

    fn save(&self) -> Saved {
        Saved::new(self.machine.save(), 0)
    }

    fn restore(&mut self, stack: &[Placement], saved: &Saved) {
        self.board.restack(stack);
        self.machine.restore(&self.board, *saved.state());
    }

    fn marks(&self, latest: Option<Step>, marks: &mut Marks) {
        self.machine.marks(&self.board, latest, marks);
    }

    fn slice_steps(&self) -> u64 {
        self.machine.slice_steps()
    }

    fn fast_forward(&mut self, bounds: FastForward) {
        self.machine.fast_forward(&mut self.board, bounds);
    }
}
