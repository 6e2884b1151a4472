//! The small reader, for the embed: one puzzle, as one line or a block of rows.

use super::alphabet::{Mark, Written, decode, unknown_symbol};
use crate::error::Error;
use crate::puzzle::Puzzle;

/// Reads one puzzle, to be shown in `symbols` if any. The text may be written in them.
pub(crate) fn parse_plain(text: &str, symbols: Vec<String>) -> Result<Puzzle, Error> {
    let puzzle = match read_link_form(text) {
        Some(puzzle) => puzzle,
        None => read(text, &symbols).or_else(|error| {
            // When both readings fail, a digit that is no symbol shows that digits were meant.
            let digits_meant = matches!(error.details(), [(_, stray), _]
                if error.line().is_some() && matches!(stray.as_bytes(), [b'1'..=b'9']));
            read(text, &[]).map_err(|other| if digits_meant { other } else { error })
        })?,
    };
    if symbols.is_empty() {
        Ok(puzzle)
    } else {
        puzzle.with_symbols(symbols)
    }
}

/// An unbroken line of `0`, 1-9 and A-P that fits its size means the same whatever the symbols.
fn read_link_form(text: &str) -> Option<Puzzle> {
    let mut cells = Vec::new();
    for byte in text.trim_ascii().bytes() {
        cells.push(match byte {
            b'0'..=b'9' => byte - b'0',
            b'A'..=b'P' => byte - b'A' + 10,
            _ => return None,
        });
    }
    Puzzle::new(cells).ok()
}

fn read(text: &str, symbols: &[String]) -> Result<Puzzle, Error> {
    let marks = scan(text, symbols)?;
    match row_width(&marks)? {
        // Four rows of nine have as many cells as a 6×6.
        Some(width) if marks.len() != width * width => {
            Puzzle::new(vec![0; marks.len()])?;
            Err(row_count(marks.len() / width, width, marks[0].1))
        }
        _ => decode(&marks),
    }
}

/// The cells of the text. One of the `symbols` becomes the number of its digit.
fn scan(text: &str, symbols: &[String]) -> Result<Vec<Written>, Error> {
    // The text is read both ways at once: a cell to each character, and a cell to each word.
    let (mut marks, mut words) = (Vec::new(), Vec::<Written>::new());
    let mut wordwise = symbols.is_empty();
    let (mut line, mut word_length, mut only_rule) = (1, 0, true);
    let mut line_start = (0, 0);
    let mut rest = text;
    loop {
        let character = rest.chars().next().unwrap_or('\n');
        let mut length = character.len_utf8();
        let mut mark = Mark::of(character);
        if let Some(digit) = longest_symbol(rest, symbols, &mut length) {
            mark = Some(Mark::Number(digit));
            only_rule = false;
        } else if character == '\u{2026}' {
            marks.extend([(Mark::Blank, line); 2]);
            (mark, wordwise) = (Some(Mark::Blank), false);
        } else if !symbols.is_empty() && mark != Some(Mark::Blank) {
            mark = (character == '0').then_some(Mark::Blank);
        }
        if let Some(mark) = mark {
            only_rule &= matches!(character, '-' | '*');
            marks.push((mark, line));
            word_length += 1;
            match words.last_mut() {
                Some((word, _)) if word_length > 1 => match Mark::of_pair(*word, mark) {
                    Some(pair) if word_length == 2 => *word = pair,
                    _ => wordwise = false,
                },
                _ => words.push((mark, line)),
            }
            // A rule's long run of dashes says nothing about the words.
            if only_rule {
                word_length = 0;
            }
        } else if is_gap(character) {
            word_length = 0;
        } else {
            return Err(unknown_symbol(character.encode_utf8(&mut [0; 4]), line));
        }
        if character == '\n' {
            if only_rule {
                marks.truncate(line_start.0);
                words.truncate(line_start.1);
            }
            (line, only_rule, line_start) = (line + 1, true, (marks.len(), words.len()));
        }
        match rest.get(length..) {
            Some(after) => rest = after,
            None if wordwise && words.len() >= 16 => return Ok(words),
            None => return Ok(marks),
        }
    }
}

fn is_gap(character: char) -> bool {
    matches!(
        character,
        '\0'..=' ' | '|' | '+' | '=' | ',' | '\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{202f}'
            | '\u{2500}'..='\u{257f}' | '\u{3000}' | '\u{fe0f}' | '\u{feff}'
    )
}

/// The digit whose symbol starts the text, and its `length`. The right case wins over the wrong.
fn longest_symbol(text: &str, symbols: &[String], length: &mut usize) -> Option<u8> {
    let (mut best, mut digit) = (1, None);
    for (index, symbol) in symbols.iter().take(25).enumerate() {
        let start = text.get(..symbol.len()).unwrap_or("");
        let score = 2 * start.len() + usize::from(start == symbol);
        if score > best && start.eq_ignore_ascii_case(symbol) {
            (best, digit, *length) = (score, Some(index as u8 + 1), start.len());
        }
    }
    digit
}

/// The size that most rows have, if the text is in rows. Fails on a row that differs.
fn row_width(marks: &[Written]) -> Result<Option<usize>, Error> {
    let rows = || marks.chunk_by(|one, other| one.1 == other.1);
    for size in [4, 6, 9, 16, 25] {
        let (mut lead, mut odd) = (0, None);
        for row in rows() {
            if row.len() == size {
                lead += 1;
            } else {
                lead -= 1;
                odd = odd.or(Some(row));
            }
        }
        if lead > 0 && marks.len() > size {
            return match odd {
                Some(row) => Err(row_length(row.len(), size, row[0].1)),
                None => Ok(Some(size)),
            };
        }
    }
    Ok(None)
}

pub(crate) fn row_length(found: usize, expected: usize, line: usize) -> Error {
    let template = "The rows differ: line {line} has {found} cells; the others have {expected}.";
    Error::new("row-length", template)
        .with("found", found)
        .with("expected", expected)
        .at_line(line)
}

pub(crate) fn row_count(found: usize, expected: usize, line: usize) -> Error {
    let template = "The grid at line {line} has {found} rows; it needs {expected}.";
    Error::new("row-count", template)
        .with("found", found)
        .with("expected", expected)
        .at_line(line)
}
