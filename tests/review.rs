//! The crate's replay and review, through its public names.
#![cfg(feature = "tools")]

use sudoku_steps::{Options, ReviewVerdict, Run, Solver, Step, Unit, Write, parse, review};

const STARTER: &str = "3......2....1..4";

#[test]
fn our_own_writes_are_correct_and_replay_to_the_solution() {
    let puzzle = &parse(STARTER).unwrap()[0];
    let mut solver = Solver::new(puzzle, Options::default()).unwrap();
    let as_write = |step| match step {
        Step::Place { cell, digit, .. } => Some(Write::new(cell.index(), digit.get())),
        Step::Backtrack { cell, .. } => Some(Write::new(cell.index(), 0)),
        _ => None,
    };
    let writes: Vec<Write> = solver.by_ref().filter_map(as_write).collect();
    assert_eq!(
        review(puzzle, &writes).unwrap().verdict,
        ReviewVerdict::Correct
    );

    let mut run = Run::replay(puzzle, writes.clone()).unwrap();
    run.seek(u64::MAX);
    assert_eq!(
        (run.length(), run.board()),
        (Some(writes.len() as u64), solver.board())
    );
}

#[test]
fn a_clash_is_found_at_its_line() {
    let puzzle = &parse(STARTER).unwrap()[0];
    let writes = [Write::new(3, 4).at_line(7), Write::new(1, 1).at_line(7)];
    let finding = review(puzzle, &writes).unwrap().finding.unwrap();
    assert_eq!(
        (finding.code, finding.line, finding.unit),
        ("illegal", Some(7), Some(Unit::Column))
    );
}

#[test]
fn a_write_outside_the_grid_is_refused() {
    let puzzle = &parse(STARTER).unwrap()[0];
    for write in [
        Write::new(16, 1),
        Write::new(usize::MAX, 1),
        Write::new(1, 5),
        Write::new(1, 255),
    ] {
        assert_eq!(review(puzzle, &[write]).unwrap_err().code(), "bad-write");
        assert_eq!(
            Run::replay(puzzle, vec![write]).err().unwrap().code(),
            "bad-write"
        );
    }
}
