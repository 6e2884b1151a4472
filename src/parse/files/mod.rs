//! The full reader, in two passes that can both pause. The first turns lines, array literals and
//! XML into a [`Sheet`] of rows. The second cuts the rows into grids.

mod beside;
mod cells;
mod coordinates;
mod extent;
mod faults;
mod fields;
mod frames;
mod grids;
mod lines;
mod literals;
mod margins;
mod open_sudoku;
mod rows;
mod sequels;
mod sheet;
mod spaced;
mod text;
mod zeros;

use super::alphabet::narrow;
use super::parse_plain;
use crate::error::Error;
use crate::puzzle::Puzzle;
use grids::Grids;
use lines::Lines;
use sheet::Sheet;

/// The longest text that is read, in bytes of UTF-8: 32 MiB.
pub const MAX_TEXT_BYTES: usize = 32 << 20;

/// After this many, the text is taken not to be a collection at all.
const MAX_ERRORS: usize = 10_000;

/// All that a text holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parsed {
    /// The puzzles that could be read, in order.
    pub puzzles: Vec<Puzzle>,
    /// One for each that could not, or one for a text with no puzzle.
    pub errors: Vec<Error>,
}

/// Reads the puzzles in a text, of which there is at least one. Their givens may clash.
///
/// # Errors
/// Names the first fault, and its line where there is one.
pub fn parse(text: &str) -> Result<Vec<Puzzle>, Error> {
    Reader::of(text).flatten().collect()
}

/// Like [`parse`], but reads on past a damaged puzzle.
///
/// ```
/// let parsed = sudoku_steps::parse_all("3......2....1..4 # Starter\n3......2....1..9");
/// assert_eq!(parsed.puzzles[0].name(), Some("Starter"));
/// assert_eq!(parsed.errors[0].code(), "digit-too-big");
/// assert_eq!(parsed.errors[0].line(), Some(2));
/// ```
pub fn parse_all(text: &str) -> Parsed {
    let mut parsed = Parsed::default();
    for found in Reader::of(text).flatten() {
        match found {
            Ok(puzzle) => parsed.puzzles.push(puzzle),
            Err(error) => parsed.errors.push(error),
        }
    }
    parsed
}

#[derive(Default)]
enum Stage {
    #[default]
    Feeding,
    Scanning(Lines),
    Cutting(Grids),
    Over,
}

/// Takes a text in pieces, then does a little work at each `next`, which may find something.
#[derive(Default)]
pub(crate) struct Reader {
    text: String,
    bytes_fed: usize,
    after_return: bool,
    sheet: Sheet,
    stage: Stage,
    puzzles: usize,
    errors: usize,
}

impl Reader {
    fn of(text: &str) -> Self {
        let mut reader = Self::default();
        reader.expect(text.len());
        reader.feed(text);
        reader
    }

    /// Says that at least this many bytes are coming, so that too many are refused at once.
    pub fn expect(&mut self, bytes: usize) {
        if bytes > MAX_TEXT_BYTES {
            self.bytes_fed = bytes;
        } else {
            self.text.reserve(bytes);
        }
    }

    /// Adds text, with each look-alike made plain. False once there is too much.
    pub fn feed(&mut self, piece: &str) -> bool {
        self.bytes_fed = self.bytes_fed.saturating_add(piece.len());
        if self.bytes_fed > MAX_TEXT_BYTES {
            return false;
        }
        for character in piece.chars() {
            match character {
                '\n' if self.after_return => {}
                // What is left of UTF-16 that was taken for UTF-8.
                '\0' => continue,
                '\u{fffd}' | '\u{fe}' | '\u{ff}' if self.text.is_empty() => {}
                '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{1a}' => {}
                '\u{2026}' => self.text.push_str("..."),
                _ => self.text.push(plain(character)),
            }
            self.after_return = character == '\r';
        }
        true
    }

    /// How much of the work after feeding is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let share = |done: usize, all: usize| done as f64 / all.max(1) as f64;
        match &self.stage {
            Stage::Feeding => 0.0,
            Stage::Scanning(lines) => share(lines.offset(), self.text.len()) / 2.0,
            Stage::Cutting(grids) => 0.5 + share(grids.offset(), self.sheet.rows.len()) / 2.0,
            Stage::Over => 1.0,
        }
    }

    fn work(&mut self) -> Option<Result<Puzzle, Error>> {
        match &mut self.stage {
            Stage::Feeding if self.bytes_fed > MAX_TEXT_BYTES => {
                self.end(Err(faults::too_large(MAX_TEXT_BYTES >> 20)))
            }
            Stage::Feeding => {
                if let Some(found) = coordinates::read(&self.text) {
                    return self.end(found);
                }
                self.sheet.reserve(self.text.len());
                self.stage = Stage::Scanning(Lines::new(&self.text));
                None
            }
            Stage::Scanning(lines) => {
                if !lines.advance(&self.text, &mut self.sheet) {
                    self.sheet.settle_rules();
                    self.stage = Stage::Cutting(Grids::default());
                }
                None
            }
            Stage::Cutting(grids) if grids.offset() < self.sheet.rows.len() => {
                if self.errors < MAX_ERRORS {
                    return grids.advance(&self.sheet);
                }
                let line = self.sheet.rows[grids.offset()].line();
                self.end(Err(faults::too_many_errors(MAX_ERRORS, line)))
            }
            Stage::Cutting(grids) if self.puzzles + self.errors == 0 => {
                // Alone, what looked like a rule or a title may be an empty or a damaged puzzle.
                let error = grids.passed_over.take().unwrap_or_else(faults::no_puzzle);
                let found = parse_plain(text::head(&self.text, 4096), Vec::new());
                let whole = self.text.len() <= 4096;
                self.end(found.ok().filter(|_| whole).ok_or(error))
            }
            _ => {
                self.stage = Stage::Over;
                None
            }
        }
    }

    fn end(&mut self, last: Result<Puzzle, Error>) -> Option<Result<Puzzle, Error>> {
        self.stage = Stage::Over;
        Some(last)
    }
}

impl Iterator for Reader {
    type Item = Option<Result<Puzzle, Error>>;

    fn next(&mut self) -> Option<Self::Item> {
        if matches!(self.stage, Stage::Over) {
            return None;
        }
        let found = self.work();
        self.puzzles += usize::from(matches!(found, Some(Ok(_))));
        self.errors += usize::from(matches!(found, Some(Err(_))));
        Some(found)
    }
}

/// The ASCII character that a keyboard, a word processor or a frame-drawer meant.
fn plain(character: char) -> char {
    match character {
        ' '..='~' => character,
        '\r' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        '\u{2500}'..='\u{257f}' => '=',
        _ => narrow(character),
    }
}
