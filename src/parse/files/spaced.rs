//! Grids with no frame whose blanks are white space, which an editor may have trimmed.

use super::cells::cell;
use super::fields::tabbed;
use super::text::{around, cut, has, has_any, head, only, split, words};
use crate::parse::alphabet::Mark;

/// What a 16×16 or 25×25 may be written in.
pub const WIDE: &str = " 0123456789ABCDEFGHIJKLMNOPQRSTUVWXY\t";

/// The rows of the grid at the start of the text, one for each line.
pub fn block(text: &str) -> Option<Vec<Vec<Mark>>> {
    let mut rest = text;
    // Most texts fail here, before any work is done.
    for _ in 0..4 {
        let (line, after) = around(rest, "\n");
        if line.len() > 80 || !only(line, WIDE) {
            return None;
        }
        rest = after;
    }
    let start = cut(text, text.len() - rest.len()).0;
    // Zeros are far more often blanks than symbols among spaces.
    if text.starts_with('\n')
        || has(start, "0")
            && !(has(start, "  ") && has_any(head(text, 300), "ABCDEF")
                || has(start, "10 ") && has(start, "    "))
    {
        return None;
    }
    let lines = split(head(text, 2200), "\n");
    for size in [25, 16, 9, 6, 4] {
        let mut indent = 80;
        for line in lines.iter().take(size) {
            indent = indent.min(line.bytes().position(|byte| byte > b' ').unwrap_or(80));
        }
        for (pitch, indent) in [
            (1, 0),
            (2, 0),
            (0, 0),
            (1, indent),
            (2, indent),
            (3, indent),
        ] {
            if let Some(rows) = try_layout(&lines, size, pitch, indent) {
                return Some(rows);
            }
        }
    }
    None
}

/// `pitch` is the characters to a cell, or 0 for tabs.
fn try_layout(lines: &[&str], size: usize, pitch: usize, indent: usize) -> Option<Vec<Vec<Mark>>> {
    let next = lines.get(size).filter(|line| !only(line, " \t"));
    let read = |line: &str| {
        let mut row = if pitch == 0 {
            tabbed(line)
        } else {
            by_column(cut(line, indent.min(line.len())).1, pitch, size)
        }?;
        // Where the grid ends with its paragraph, stray spaces after its last column do no harm.
        while pitch > 0 && next.is_none() && row.len() > size && row.last() == Some(&Mark::Blank) {
            row.pop();
        }
        let fits = |&mark: &Mark| size > 9 || mark.value() <= 9;
        (row.len() <= size && row.iter().all(fits)).then_some(row)
    };
    let own = lines.get(..size)?;
    let mut rows = Vec::new();
    for line in own {
        rows.push(read(line)?);
    }
    let short = rows.iter().filter(|row| row.len() < size).count();
    let trimmed = !own
        .iter()
        .any(|line| matches!(line.as_bytes(), [.., b' ' | b'\t']));
    let shape = |row: &Vec<Mark>| {
        row.iter().fold(1u32, |bits, &mark| {
            bits << 1 | u32::from(mark == Mark::Blank)
        })
    };
    // Where every row has its spaces in the same places, they only set cells apart.
    let varied = rows.iter().any(|row| row.contains(&Mark::Blank))
        && rows.iter().any(|row| shape(row) != shape(&rows[0]));

    let goes_on = next
        .and_then(|line| read(line))
        .is_some_and(|row| row.len() < size || short > 0);
    // Only digits at both edges tell indentation from empty columns.
    let placed = indent == 0
        || rows
            .iter()
            .any(|row| row.get(size - 1).is_some_and(|&mark| mark != Mark::Blank));
    if !varied
        || !placed
        || goes_on
        || short == size
        || own[size - 1].is_empty()
        || pitch == 0 && !trimmed
    {
        return None;
    }
    // One short row is more likely damage than trimming, and is left to be reported.
    if trimmed && short > 1 {
        for row in &mut rows {
            row.resize(size, Mark::Blank);
        }
    } else if short > 1 {
        return None;
    }
    Some(rows)
}

/// Only the large sizes have letters, a symbol 0, and numbers of two digits.
fn by_column(mut line: &str, pitch: usize, size: usize) -> Option<Vec<Mark>> {
    let (symbols, width) = if size > 9 {
        (WIDE, 1 + pitch / 3)
    } else {
        ("123456789 ", 1)
    };
    let mut marks = Vec::new();
    while !line.is_empty() {
        let place = head(line, pitch);
        let (symbol, gap) = cut(place, width);
        if place.is_empty() || !only(symbol, symbols) || !only(gap, " ") {
            return None;
        }
        marks.push(cell(symbol)?);
        line = cut(line, place.len()).1;
    }
    Some(marks)
}

/// A whole puzzle on one line. `alone` is whether the text has no other line.
pub fn line(line: &str, alone: bool) -> Option<Vec<Mark>> {
    // A smaller puzzle, spaced out, may happen to be as long as a large one.
    let lettered = line.len() > 81 && has_any(line, "ABCDEF") && has(line, "  ");
    let size = match line.len() {
        625 if lettered => 25,
        256 if lettered => 16,
        81 => 9,
        36 => 6,
        16 if alone => 4,
        _ => return None,
    };
    let marks = by_column(line, 1, size.into())?;
    let fits = size > 9 || marks.iter().all(|mark| mark.value() <= size);
    // A row of pencil marks may happen to be as long.
    let row = !alone && words(line, " ").len() == usize::from(size);
    (fits && !row && marks.contains(&Mark::Blank)).then_some(marks)
}

/// A row of nine in quotes, which show where it ends.
pub fn row(string: &str) -> Option<Vec<Mark>> {
    by_column(string, 1, 9).filter(|marks| marks.len() == 9)
}
