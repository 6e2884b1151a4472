//! Every machine keeps the promises of [`Machine`](super::Machine).

use std::collections::BTreeSet;

use super::{METHODS, Options};
use crate::board::Placement;
use crate::grid::{Cell, Shape};
use crate::marks::Marks;
use crate::puzzle::Puzzle;
use crate::run::solver::Solver;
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
    let stack = solver.stack().to_vec();
    (solver.progress.step, stack, solver.marks())
}

#[test]
fn every_method_restores_at_every_position() {
    let sizes = [4, 6, 9, 16, 25];
    for (method, size) in METHODS
        .iter()
        .flat_map(|each| sizes.map(|size| (each.method, size)))
    {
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
                assert_eq!(
                    &state(&solver),
                    expected,
                    "{method:?}, size {size}, from {position}"
                );
                solver.next();
            }
        }
    }
}

/// The step's key in a description's `lines`. A new kind of step does not compile until it has one.
fn kind_of(step: Step, solver: &Solver) -> &'static str {
    let is_blank = |cell: Cell| solver.board()[cell.index()] == 0;
    match step {
        Step::Place { .. } if solver.stack().last().unwrap().guess => "guess",
        Step::Place { .. } => "place",
        Step::Reject { .. } => "reject",
        Step::Backtrack { .. } => "backtrack",
        Step::Solved => "solved",
        Step::Exhausted => "exhausted",
        Step::Strike { .. } => "strike",
        Step::Stall => "stall",
        Step::Stuck { .. } => "stuck",
        Step::Inspect { repeats, .. } if repeats.iter().any(Option::is_some) => "repeat",
        Step::Inspect { cell, mirror, .. } if is_blank(cell) && is_blank(mirror) => "blank",
        Step::Inspect { .. } => "inspect",
        Step::Valid => "valid",
        Step::Invalid => "invalid",
        Step::Prune { .. } => "prune",
    }
}

#[test]
fn each_description_lists_exactly_the_steps_that_its_method_takes() {
    let lines = [
        "3000000200001004",
        "0000000000000000",
        "1200000300040000",
        "1100000000000000",
    ];
    let puzzles =
        lines.map(|line| Puzzle::new(line.bytes().map(|byte| byte - b'0').collect()).unwrap());
    for description in METHODS {
        let options = Options::default().method(description.method).all(true);
        let mut taken = BTreeSet::new();
        for mut solver in puzzles
            .iter()
            .flat_map(|puzzle| Solver::new(puzzle, options))
        {
            while let Some(step) = solver.next() {
                taken.insert(kind_of(step, &solver));
            }
        }
        let listed = description.lines.iter().map(|&(kind, _)| kind).collect();
        assert_eq!(taken, listed, "{}", description.name);
    }
}
