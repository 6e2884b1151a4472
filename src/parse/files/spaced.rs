//! Grids with no frame whose blanks are white space, which an editor may have trimmed.

use super::fields::tabbed;
use super::text::{head, split, trim, words};
use crate::parse::alphabet::Mark;

/// The rows of the grid at the start of the text, one for each line.
pub fn block(text: &str) -> Option<Vec<Vec<Mark>>> {
    let mut lines = text.as_bytes().split(|&byte| byte == b'\n');
    let may_be_row = |line: &[u8]| {
        line.len() <= 80
            && line
                .iter()
                .all(|byte| matches!(byte, b'1'..=b'9' | b'A'..=b'Y' | b' ' | b'\t'))
    };
    // Most texts fail here, before any work is done.
    if text.starts_with('\n') || !lines.by_ref().take(4).all(may_be_row) {
        return None;
    }
    let lines = split(head(text, 2200), "\n");
    for size in [25, 16, 9, 6, 4] {
        for pitch in [1, 2, 0] {
            if let Some(rows) = try_layout(&lines, size, pitch) {
                return Some(rows);
            }
        }
    }
    None
}

/// `pitch` is the characters to a cell, or 0 for tabs.
fn try_layout(lines: &[&str], size: usize, pitch: usize) -> Option<Vec<Vec<Mark>>> {
    let next = lines.get(size).filter(|line| !trim(line, " \t").is_empty());
    let read = |line: &str| {
        let mut row = if pitch == 0 {
            tabbed(line)
        } else {
            by_column(line, pitch)
        }?;
        // Where the grid ends with its paragraph, stray spaces after its last column do no harm.
        while pitch > 0 && next.is_none() && row.len() > size && row.last() == Some(&Mark::Blank) {
            row.pop();
        }
        let fits = |mark: &Mark| size > 9 || mark.value() <= 9;
        (row.len() <= size && row.iter().all(fits)).then_some(row)
    };
    let own = lines.get(..size)?;
    let mut rows = Vec::new();
    for line in own {
        rows.push(read(line)?);
    }
    let short = rows.iter().filter(|row| row.len() < size).count();
    let trimmed = !own.iter().any(|line| line.ends_with([' ', '\t']));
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
    if !varied || goes_on || short == size || own[size - 1].is_empty() || pitch == 0 && !trimmed {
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

fn by_column(line: &str, pitch: usize) -> Option<Vec<Mark>> {
    let mut marks = Vec::new();
    for (index, byte) in line.bytes().enumerate() {
        match byte {
            b' ' if index % pitch == 0 => marks.push(Mark::Blank),
            b' ' => {}
            b'1'..=b'9' | b'A'..=b'Y' if index % pitch == 0 => marks.extend(Mark::of(byte.into())),
            _ => return None,
        }
    }
    Some(marks)
}

/// A whole puzzle on one line. `alone` is whether the text has no other line.
pub fn line(line: &str, alone: bool) -> Option<Vec<Mark>> {
    let size = match line.len() {
        81 => 9,
        36 => 6,
        16 if alone => 4,
        _ => return None,
    };
    let marks = by_column(line, 1)?;
    let fits = marks.iter().all(|mark| mark.value() <= size);
    // A row of pencil marks may happen to be as long.
    let row = !alone && words(line, " ").len() == usize::from(size);
    (fits && !row && marks.contains(&Mark::Blank)).then_some(marks)
}

/// A row of nine in quotes, which show where it ends.
pub fn row(string: &str) -> Option<Vec<Mark>> {
    by_column(string, 1)
        .filter(|marks| marks.len() == 9 && marks.iter().all(|mark| mark.value() <= 9))
}
