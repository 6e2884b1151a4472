//! Text to puzzles. docs/formats.md gives the rules.

mod alphabet;
mod plain;

pub(crate) use plain::parse_plain;

use crate::error::Error;
use crate::puzzle::Puzzle;

/// Reads the puzzles in a text.
///
/// # Errors
/// Names the cause, and the line where there is one.
pub fn parse(text: &str) -> Result<Vec<Puzzle>, Error> {
    Ok(vec![parse_plain(text, Vec::new())?])
}
