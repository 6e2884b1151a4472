//! A Sudoku solver that takes one step at a time, and can go to any step of a run.
//!
//! - A **cell** is a square of the grid, counted from 0 in reading order.
//! - A **digit** runs from 1 to the size of the grid. A **symbol** is how a digit is shown.
//! - A **unit** is a row, a column or a box. Each must hold every digit once.
//! - A **given** is a digit that the puzzle starts with. Givens never change.
//! - A **step** is one thing that a method does: place a digit, fail a check, backtrack.
//! - A **run** is all the steps of one method on one puzzle. **Position** n is the state after n steps.
//!
//! ```
//! use sudoku_steps::{Options, Run, Solver, Step, parse};
//!
//! let puzzle = &parse("3......2....1..4")?[0];
//! let steps: Vec<Step> = Solver::new(puzzle, Options::default())?.collect();
//! assert_eq!(steps.len(), 56);
//!
//! let mut run = Run::new(puzzle, Options::default())?;
//! run.seek(23);
//! assert_eq!(run.step(), Some(steps[22]));
//! # Ok::<(), sudoku_steps::Error>(())
//! ```

// Some of the crate serves the WebAssembly boundary alone. The full wasm32 build finds dead code.
#![cfg_attr(not(all(target_arch = "wasm32", feature = "full")), allow(dead_code))]
#![forbid(unsafe_op_in_unsafe_fn)]
#![warn(missing_docs)]

mod board;
#[cfg(feature = "full")]
mod check;
mod error;
#[cfg(feature = "full")]
mod generate;
mod grid;
mod methods;
mod parse;
mod progress;
mod puzzle;
mod run;
mod solver;
mod step;
mod tree;
#[cfg(target_arch = "wasm32")]
mod wasm;

#[cfg(feature = "full")]
pub use check::{Check, CheckOptions, Verdict, check};
pub use error::Error;
#[cfg(feature = "full")]
pub use generate::{Length, generate};
pub use grid::{Cell, Digit, Unit};
pub use methods::{Method, Options};
#[cfg(feature = "full")]
pub use parse::{MAX_TEXT_BYTES, Parsed, parse, parse_all};
pub use progress::Counts;
pub use puzzle::Puzzle;
pub use run::Run;
pub use solver::Solver;
pub use step::{Need, Reason, Repeat, Step};
