//! Seeded property tests: whatever way leads to a position, it must agree with single steps.

mod fast_path;
mod seeking;
mod trees;

use std::cell::Cell;

use super::Run;
use crate::board::Placement;
use crate::grid::Shape;
use crate::marks::Marks;
use crate::methods::{CellOrder, DigitOrder, METHODS, Method, Options};
use crate::progress::Progress;
use crate::puzzle::Puzzle;
use crate::run::solver::Solver;

const SIZES: [usize; 5] = [4, 6, 9, 16, 25];

/// A source of numbers that closures can share.
struct Dice(Cell<u64>);

impl Dice {
    fn new(seed: u64) -> Self {
        Self(Cell::new(seed))
    }

    fn below(&self, bound: u64) -> u64 {
        let state = self.0.get().wrapping_mul(6364136223846793005);
        self.0.set(state.wrapping_add(1442695040888963407));
        (self.0.get() >> 24) % bound
    }

    fn pick<T: Copy>(&self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u64) as usize]
    }

    /// A clock that runs out at random.
    fn impatient(&self) -> impl Fn() -> bool {
        || self.below(2) == 0
    }

    /// Part of a full grid. One time in three a given is changed, which often leaves no solution.
    fn puzzle(&self, size: usize, percent_given: u64) -> Puzzle {
        let shape = Shape::of_size(size).unwrap();
        let mut digits: Vec<u8> = (1..=size as u8).collect();
        for n in 1..size {
            digits.swap(n, self.below(n as u64 + 1) as usize);
        }
        let given = |cell: usize| {
            let row = cell / size;
            let shift = row % shape.box_height * shape.box_width + row / shape.box_height;
            digits[(cell + shift) % size] * u8::from(self.below(100) < percent_given)
        };
        let sound = Puzzle::new((0..size * size).map(given).collect()).unwrap();
        let spoil = |_| {
            let mut cells = sound.cells().to_vec();
            cells[self.below((size * size) as u64) as usize] = self.pick(&digits);
            Some(Puzzle::new(cells).unwrap()).filter(|puzzle| puzzle.clashes().is_empty())
        };
        let attempts = self.pick(&[0, 0, 20]);
        (0..attempts).find_map(spoil).unwrap_or(sound)
    }
}

/// All that can be seen of a solver.
#[derive(Debug, PartialEq)]
struct State {
    progress: Progress,
    cells: Vec<u8>,
    stack: Vec<Placement>,
    began: Vec<u64>,
}

impl State {
    fn of(solver: &Solver) -> Self {
        Self {
            progress: solver.progress,
            cells: solver.board().to_vec(),
            stack: solver.stack().to_vec(),
            began: solver.began.clone(),
        }
    }
}

/// A run beside the record of its single steps.
struct Case {
    name: String,
    run: Run,
    /// By position, as far as has been asked for.
    trace: Vec<(State, Marks)>,
    stepper: Solver,
}

impl Case {
    /// A random puzzle, with random options.
    fn new(dice: &Dice, method: Method, size: usize) -> Self {
        let puzzle = dice.puzzle(size, 20 + size as u64 + dice.below(25));
        let options = Options::default()
            .method(method)
            .all(dice.below(2) == 0)
            .cell_order(dice.pick(&[CellOrder::Reading, CellOrder::Mrv, CellOrder::MrvDegree]))
            .digit_order(dice.pick(&[DigitOrder::Rising, DigitOrder::Lcv]));
        let stepper = Solver::new(&puzzle, options).unwrap();
        let run = Run::new(&puzzle, options).unwrap();
        run.scan
            .borrow_mut()
            .use_slices_of(dice.pick(&[4, 16, 128]));
        Self {
            name: format!("{options:?} on {:?}", puzzle.cells()),
            run,
            trace: vec![(State::of(&stepper), stepper.marks())],
            stepper,
        }
    }

    /// Each method on each size, `rounds` times over.
    fn each(dice: &Dice, rounds: usize) -> impl Iterator<Item = Self> {
        let kinds = METHODS
            .iter()
            .flat_map(|each| SIZES.map(|size| (each.method, size)));
        let kinds = kinds.cycle().take(rounds * METHODS.len() * SIZES.len());
        kinds.map(|(method, size)| Self::new(dice, method, size))
    }

    /// Traces up to a position, and returns it, or the end of the run if that comes first.
    fn trace_to(&mut self, position: u64) -> u64 {
        while self.stepper.steps_taken() < position && self.stepper.next().is_some() {
            self.trace
                .push((State::of(&self.stepper), self.stepper.marks()));
        }
        position.min(self.stepper.steps_taken())
    }

    fn at(&self, position: u64) -> &State {
        &self.trace[position as usize].0
    }

    fn solver(&self) -> Solver {
        self.run.scan().new_solver()
    }
}
