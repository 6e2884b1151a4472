use super::{Dice, SIZES, State};
use crate::methods::Options;
use crate::progress::Depths;
use crate::puzzle::Puzzle;
use crate::run::Run;
use crate::run::solver::Solver;
use crate::step::Step;

/// Their dead ends are long. The first has a solution, and the others have none within these tests.
const HARD: [&str; 3] = [
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9",
    "..1......2..........3......4.......5..5...6..6......4...71.3...8..........9.2....",
];

fn hard_puzzles() -> [Puzzle; 3] {
    let cells = |line: &str| line.bytes().map(|byte| byte.saturating_sub(b'0')).collect();
    HARD.map(|line| Puzzle::new(cells(line)).unwrap())
}

/// What `Solver::advance` promises, in single steps.
fn step_to(solver: &mut Solver, target: u64, floor: usize) -> Depths {
    let mut depths = Depths::at(solver.depth());
    while solver.steps_taken() < target
        && let Some(step) = solver.next()
    {
        depths.include(Depths::at(solver.depth()));
        if step == Step::Solved || solver.depth() < floor {
            break;
        }
    }
    depths
}

fn fast_forwards_like_single_steps(dice: &Dice, puzzle: &Puzzle, start: u64, steps: u64) {
    let options = Options::default().all(dice.below(2) == 0);
    let [mut fast, mut stepper] = [(); 2].map(|()| Solver::new(puzzle, options).unwrap());
    (fast.progress.position, stepper.progress.position) = (start, start);
    while !stepper.progress.over && stepper.steps_taken() < start + steps {
        let target = stepper.steps_taken() + 1 + dice.below(dice.pick(&[3, 40, 2000, steps / 4]));
        let floor = dice.pick(&[0, dice.below(stepper.depth() as u64 + 1) as usize]);
        let mut depths = Depths::at(fast.depth());
        fast.advance(target, floor, &mut depths);
        assert_eq!(depths, step_to(&mut stepper, target, floor), "{puzzle:?}");
        assert_eq!(State::of(&fast), State::of(&stepper), "{puzzle:?}");
    }
}

#[test]
fn the_fast_path_agrees_with_single_steps_on_every_size() {
    let dice = Dice::new(5);
    for size in SIZES.repeat(12) {
        fast_forwards_like_single_steps(&dice, &dice.puzzle(size, dice.below(70)), 0, 20_000);
    }
}

#[test]
fn jumps_over_dead_ends_agree_with_single_steps() {
    let dice = Dice::new(6);
    for puzzle in hard_puzzles() {
        fast_forwards_like_single_steps(&dice, &puzzle, 0, 2_000_000);
    }
    for _ in 0..40 {
        let puzzle = dice.puzzle(9, 15 + dice.below(20));
        // Starting late, since no jump is tried in the first steps of a run.
        fast_forwards_like_single_steps(&dice, &puzzle, 10_000, 100_000);
    }
}

#[test]
fn jumps_pass_over_full_rows_and_bands() {
    let dice = Dice::new(9);
    let mut solver = Solver::new(&hard_puzzles()[0], Options::default()).unwrap();
    solver.by_ref().for_each(drop);
    for _ in 0..30 {
        let (first, rows) = (dice.below(9) as usize, 1 + dice.below(3) as usize);
        let given = |(cell, digit): (usize, &u8)| {
            digit * u8::from((first..first + rows).contains(&(cell / 9)) || dice.below(6) == 0)
        };
        let cells = solver.board().iter().enumerate().map(given).collect();
        fast_forwards_like_single_steps(&dice, &Puzzle::new(cells).unwrap(), 10_000, 100_000);
    }
}

#[test]
fn the_fast_path_stays_exact_past_32_bits() {
    let dice = Dice::new(7);
    for puzzle in hard_puzzles() {
        fast_forwards_like_single_steps(&dice, &puzzle, (1 << 32) - 50_000, 200_000);
    }
}

#[test]
fn seeks_back_through_a_long_run_agree_with_single_steps() {
    let dice = Dice::new(8);
    for puzzle in hard_puzzles() {
        let mut stepper = Solver::new(&puzzle, Options::default()).unwrap();
        let mut run = Run::new(&puzzle, Options::default()).unwrap();
        let later_state = |_| {
            stepper.nth(dice.below(100_000) as usize);
            State::of(&stepper)
        };
        let states: Vec<State> = (0..30).map(later_state).collect();
        for state in states.iter().rev() {
            run.seek(state.progress.position);
            assert_eq!(&State::of(&run.head), state);
        }
    }
}
