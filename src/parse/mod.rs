//! Text to puzzles.

use crate::error::Error;
use crate::puzzle::Puzzle;

/// Reads the puzzles in a text.
///
/// # Errors
/// Names the cause, and the line where there is one.
pub fn parse(text: &str) -> Result<Vec<Puzzle>, Error> {
    Ok(vec![parse_plain(text, Vec::new())?])
}

/// Reads one puzzle, written as one line or a block of rows, to be shown in `symbols` if any.
pub(crate) fn parse_plain(text: &str, symbols: Vec<String>) -> Result<Puzzle, Error> {
    let mut cells = Vec::new();
    for (index, line) in text.lines().enumerate() {
        for symbol in line.chars().filter(|symbol| !symbol.is_whitespace()) {
            let digit = if symbol == '.' {
                Some(0)
            } else {
                symbol.to_digit(26)
            };
            cells.push(digit.ok_or_else(|| {
                Error::new(
                    "unknown-symbol",
                    "Line {line} has \"{symbol}\", which is neither a digit nor a blank.",
                )
                .with_text("symbol", symbol.encode_utf8(&mut [0; 4]))
                .at_line(index + 1)
            })? as u8);
        }
    }
    let puzzle = Puzzle::new(cells)?;
    if symbols.is_empty() {
        Ok(puzzle)
    } else {
        puzzle.with_symbols(symbols)
    }
}
