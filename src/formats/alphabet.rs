//! What is written in a cell, and which digit that is: 1-9, 0-F, 1-G, A-P or decimal numbers.

use crate::error::Error;
use crate::grid::Shape;
use crate::puzzle::Puzzle;

/// A cell as written, before the alphabet is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Blank,
    /// 0 may yet be a blank or a symbol.
    Number(u8),
    /// In ASCII. `x` may yet be a blank or a symbol.
    Letter(u8),
}

/// A mark and its line.
pub(crate) type Written = (Mark, usize);

impl Mark {
    pub fn of(character: char) -> Option<Self> {
        match narrow(character) {
            '.' | '_' | '-' | '*' | '?' => Some(Self::Blank),
            digit @ '0'..='9' => Some(Self::Number(digit as u8 - b'0')),
            letter @ ('A'..='Z' | 'a'..='z') => Some(Self::Letter(letter as u8)),
            _ => None,
        }
    }

    /// Two characters that make one cell, as in `12`, `07` and `__`.
    pub fn of_pair(first: Self, second: Self) -> Option<Self> {
        match (first, second) {
            (Self::Number(tens), Self::Number(ones)) => Some(Self::Number(tens * 10 + ones)),
            (Self::Blank, Self::Blank | Self::Number(1)) => Some(Self::Blank),
            _ => None,
        }
    }

    pub fn is_x(self) -> bool {
        matches!(self, Self::Letter(b'x' | b'X'))
    }

    /// Its value where letters follow the digits, so that A is 10.
    pub fn value(self) -> u8 {
        match self {
            Self::Blank => 0,
            Self::Number(number) => number,
            Self::Letter(letter) => letter.to_ascii_uppercase() - b'A' + 10,
        }
    }

    fn text(self) -> String {
        match self {
            Self::Letter(letter) => char::from(letter).into(),
            _ => usize::from(self.value()).to_string(),
        }
    }
}

/// The ASCII twin of a full-width character.
pub(crate) fn narrow(character: char) -> char {
    match character {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(character) - 0xfee0) as u8),
        _ => character,
    }
}

/// Works out the alphabet from the marks, and keeps it as the puzzle's symbols.
pub(crate) fn decode(marks: &[Written]) -> Result<Puzzle, Error> {
    let Some(Shape { size, .. }) = Shape::of_cell_count(marks.len()) else {
        return Puzzle::new(vec![0; marks.len()]);
    };
    let (mut zeros, mut blanks, mut top, mut highest_number) = (0, 0, 0, 0);
    let (mut letter_a, mut exes) = (None, 0);
    for &(mark, _) in marks {
        match mark {
            _ if mark == Mark::Blank || mark.is_x() => blanks += 1,
            Mark::Number(0) => zeros += 1,
            Mark::Letter(letter) => letter_a = letter_a.or(Some(b'A' | letter & 0x20)),
            _ => highest_number = highest_number.max(mark.value()),
        }
        exes += usize::from(mark.is_x());
        top += usize::from(usize::from(mark.value()) == size);
    }
    let letters_only = letter_a.is_some() && highest_number == 0 && (zeros == 0 || blanks == exes);
    let from_zero = size > 9 && top == 0 && zeros > 0 && (blanks > 0 || zeros == size);
    // The value of the first symbol.
    let first = if letters_only {
        10
    } else {
        u8::from(!from_zero)
    };

    let mut cells = Vec::new();
    for &(mark, line) in marks {
        let blank = mark == Mark::Blank || mark.is_x() && !(letters_only && size == 25);
        let digit = if blank {
            0
        } else {
            (mark.value() + 1).saturating_sub(first)
        };
        if usize::from(digit) > size {
            return Err(match mark {
                Mark::Letter(_) if size <= 9 => unknown_symbol(&mark.text(), line),
                _ => too_big(&mark.text(), size, line),
            });
        }
        cells.push(digit);
    }
    let decimal = letter_a.is_none() && highest_number > 9;
    let mut symbols = Vec::new();
    for value in first..first + size as u8 {
        let mark = if value < 10 || decimal {
            Mark::Number(value)
        } else {
            Mark::Letter(letter_a.unwrap_or(b'A') + value - 10)
        };
        symbols.push(mark.text());
    }
    Puzzle::new(cells)?.with_symbols(symbols)
}

pub(crate) fn unknown_symbol(symbol: &str, line: usize) -> Error {
    let template = "Line {line} has \"{symbol}\", which is neither a digit nor a blank.";
    Error::new("unknown-symbol", template)
        .with_text("symbol", symbol)
        .at_line(line)
}

pub(crate) fn too_big(symbol: &str, size: usize, line: usize) -> Error {
    let template = "Line {line} has {symbol}, which is too big for a {size}\u{d7}{size} puzzle.";
    Error::new("digit-too-big", template)
        .with_text("symbol", symbol)
        .with("size", size)
        .at_line(line)
}
