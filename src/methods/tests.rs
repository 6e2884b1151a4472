//! Every machine keeps the promises of [`Machine`](super::Machine).

use super::{Marks, Method, Options};
use crate::board::Placement;
use crate::grid::Shape;
use crate::puzzle::Puzzle;
use crate::solver::Solver;
use crate::step::Step;

const STEPS: usize = 3000;

/// A regular full grid, with a scattered third of its cells kept.
fn sparse_puzzle(size: usize) -> Puzzle {
    let shape = Shape::of_size(size).unwrap();
    let given = |cell: usize| {
        let row = cell / size;
        let shift = row % shape.box_height * shape.box_width + row / shape.box_height;
        let kept = (cell * cell * 31 + cell * 7) % 101 < 33;
        u8::from(kept) * ((cell + shift) % size + 1) as u8
    };
    Puzzle::new((0..size * size).map(given).collect()).unwrap()
}

fn state(solver: &Solver) -> (Option<Step>, Vec<Placement>, Marks) {
    let stack = solver.board.stack().to_vec();
    (solver.progress.step, stack, solver.marks())
}

fn restores_at_every_position(method: Method) {
    for size in [4, 6, 9, 16, 25] {
        let options = Options::default().method(method).all(true);
        let mut solver = Solver::new(&sparse_puzzle(size), options).unwrap();
        let mut history = vec![(solver.snapshot(), state(&solver))];
        while history.len() < STEPS && solver.next().is_some() {
            history.push((solver.snapshot(), state(&solver)));
        }
        // A prime stride visits each position once, jumping both ways.
        for position in (0..history.len()).map(|n| n * 7919 % history.len()) {
            solver.restore(&history[position].0);
            for (_, expected) in history[position..].iter().take(3) {
                assert_eq!(&state(&solver), expected, "size {size}, from {position}");
                solver.next();
            }
        }
    }
}

#[test]
fn fewest_candidates_restores_at_every_position() {
    restores_at_every_position(Method::FewestCandidates);
}

#[test]
fn cross_hatching_restores_at_every_position() {
    restores_at_every_position(Method::CrossHatching);
}

#[test]
fn dancing_links_restores_at_every_position() {
    restores_at_every_position(Method::DancingLinks);
}

#[test]
fn validate_restores_at_every_position() {
    restores_at_every_position(Method::Validate);
}
