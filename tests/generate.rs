//! `generate` and `check` from native code.
#![cfg(feature = "full")]

use sudoku_steps::{CheckOptions, Length, Verdict, check, generate};

#[test]
fn native_code_makes_the_same_puzzle_as_webassembly() {
    let puzzle = generate(9, 7, Length::Short).unwrap();
    let line: String = puzzle.cells().iter().map(u8::to_string).collect();
    assert_eq!(
        line,
        "329104058701826490806953100180009020000005009902380540604090005230041086508630004"
    );
}

/// The small sizes have the fewest puzzles to choose from, so they come closest to giving up.
#[test]
fn every_seed_of_a_large_sample_gives_a_puzzle_with_one_solution() {
    for (size, seeds) in [(4, 1000), (6, 200), (9, 10), (16, 2)] {
        for length in [Length::Short, Length::Medium, Length::Long] {
            for seed in 0..seeds {
                let puzzle = generate(size, u64::MAX - seed, length).unwrap();
                let result = check(&puzzle, CheckOptions::default());
                assert_eq!(result.verdict, Verdict::Unique);
            }
        }
    }
}

#[test]
fn other_sizes_are_refused() {
    let error = generate(25, 0, Length::Short).unwrap_err();
    assert_eq!(error.code(), "bad-size");
}
