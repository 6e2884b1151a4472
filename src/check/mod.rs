//! How many solutions a puzzle has, found as fast as possible and with nothing to watch.

mod constraints;
mod search;

use crate::grid::Cell;
use crate::puzzle::Puzzle;
use search::{Pause, Search};

/// Placements in a short slice of work, well under a millisecond.
const SLICE: u64 = 1 << 10;

/// What is known of a puzzle's solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// Two givens share a digit and a unit.
    Clash,
    /// No givens clash, but there is no solution.
    None,
    /// There is exactly one solution.
    Unique,
    /// There are two or more.
    Many,
    /// The budget ran out.
    Unknown,
}

/// How far [`check`] goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CheckOptions {
    limit: u64,
    budget: u64,
}

impl Default for CheckOptions {
    /// A limit of 2 solutions, and a budget of 10,000,000 placements.
    fn default() -> Self {
        Self {
            limit: 2,
            budget: 10_000_000,
        }
    }
}

impl CheckOptions {
    /// How many solutions to count. Below 2, the search still looks for a second one, because the
    /// verdict depends on it.
    #[must_use]
    pub fn limit(self, limit: u64) -> Self {
        Self { limit, ..self }
    }

    /// How many digits may be placed, forced or guessed, before giving up.
    #[must_use]
    pub fn budget(self, budget: u64) -> Self {
        Self { budget, ..self }
    }
}

/// The result of [`check`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Check {
    /// What is known.
    pub verdict: Verdict,
    /// How many solutions were found, up to the limit.
    pub solutions: u64,
    /// The cells of the first solution found.
    pub solution: Option<Vec<u8>>,
    /// Each pair of givens that clash, in reading order.
    pub clashes: Vec<(Cell, Cell)>,
}

/// Finds out whether a puzzle has no solution, one, or several.
///
/// ```
/// use sudoku_steps::{CheckOptions, Puzzle, Verdict, check};
///
/// let empty = Puzzle::new(vec![0; 16])?;
/// let result = check(&empty, CheckOptions::default().limit(1000));
/// assert_eq!((result.verdict, result.solutions), (Verdict::Many, 288));
/// # Ok::<(), sudoku_steps::Error>(())
/// ```
pub fn check(puzzle: &Puzzle, options: CheckOptions) -> Check {
    let result = Checker::new(puzzle, options).work(&|| false);
    result.expect("nothing interrupts the work")
}

/// A check that can be interrupted. Where it is interrupted has no bearing on the result.
pub(crate) struct Checker {
    options: CheckOptions,
    /// Nothing once the verdict is in.
    search: Option<Search>,
    result: Check,
}

impl Checker {
    pub fn new(puzzle: &Puzzle, options: CheckOptions) -> Self {
        let search = Search::new(puzzle);
        let (verdict, clashes) = match search {
            Some(_) => (Verdict::Unknown, Vec::new()),
            None => (Verdict::Clash, puzzle.clashes()),
        };
        Self {
            options,
            search,
            result: Check {
                verdict,
                solutions: 0,
                solution: None,
                clashes,
            },
        }
    }

    /// Works until the verdict is in, or `out_of_time` says yes between two slices.
    pub fn work(&mut self, out_of_time: &dyn Fn() -> bool) -> Option<Check> {
        while self.search.is_some() {
            if let Some(verdict) = self.slice() {
                self.search = None;
                self.result.verdict = verdict;
                self.result.solutions = self.result.solutions.min(self.options.limit);
            } else if out_of_time() {
                return None;
            }
        }
        Some(self.result.clone())
    }

    fn slice(&mut self) -> Option<Verdict> {
        let (search, result) = (self.search.as_mut()?, &mut self.result);
        let until = self.options.budget.min(search.placements() + SLICE);
        loop {
            match search.run(until) {
                Pause::Solved => {
                    result.solution.get_or_insert_with(|| search.solution());
                    result.solutions += 1;
                    if result.solutions >= self.options.limit.max(2) {
                        return Some(Verdict::Many);
                    }
                }
                Pause::Exhausted => {
                    return Some(match result.solutions {
                        0 => Verdict::None,
                        1 => Verdict::Unique,
                        _ => Verdict::Many,
                    });
                }
                Pause::OverBudget => {
                    return (until == self.options.budget).then_some(Verdict::Unknown);
                }
            }
        }
    }
}
