//! Labels and empty margins around a grid.

use super::cells::is_open;
use super::faults;
use super::sheet::{Row, Sheet};
use crate::error::Error;
use crate::grid::Shape;
use crate::parse::alphabet::{Mark, Written};
use crate::parse::plain::row_length;

/// Whether the marks count up from 0, 1 or A, as labels do. Letters may skip I.
fn counts_up(marks: &[Mark]) -> bool {
    let follows = |pair: &[Mark]| {
        let skips_i = matches!(pair[1], Mark::Letter(b'J' | b'j')) && pair[0].value() == 17;
        pair[1].value() == pair[0].value() + 1 || skips_i
    };
    matches!(
        marks,
        [Mark::Number(0 | 1) | Mark::Letter(b'A' | b'a'), _, _, _, ..]
    ) && marks.windows(2).all(follows)
}

/// How many labels of columns the row has, if that is what it could be.
pub fn labels(mut marks: &[Mark]) -> Option<usize> {
    while let [Mark::Blank, rest @ ..] = marks {
        marks = rest;
    }
    while let [rest @ .., Mark::Blank] = marks {
        marks = rest;
    }
    counts_up(marks).then_some(marks.len())
}

/// The length that most of the rows have.
pub fn usual_length(rows: &[Row]) -> usize {
    let votes = |row: &&Row| {
        rows.iter().filter(|other| other.len() == row.len()).count() * 2
            + usize::from(Shape::of_size(row.len()).is_some())
    };
    rows.iter().max_by_key(votes).map_or(0, Row::len)
}

/// Which `size` of the rows or columns are the grid, given which are empty. The others are margin,
/// or lie between boxes that are `band` across. None if they cannot be.
pub fn fit(
    empty: &[bool],
    size: usize,
    band: usize,
    line: usize,
) -> Option<Result<Vec<usize>, Error>> {
    let first = empty.iter().position(|empty| !empty).unwrap_or(0);
    let last = empty.iter().rposition(|empty| !empty).unwrap_or(0);
    let mut found = None;
    for spacer in [0, 1] {
        let extent = size + spacer * (size / band - 1);
        for start in (last + 1).saturating_sub(extent)..=first {
            let is_spacer = |offset: &usize| spacer == 1 && offset % (band + 1) == band;
            if start + extent > empty.len()
                || (0..extent)
                    .filter(is_spacer)
                    .any(|offset| !empty[start + offset])
            {
                continue;
            }
            if found.is_some() {
                return Some(Err(faults::unclear_edges(line)));
            }
            let kept = (0..extent).filter(|offset| !is_spacer(offset));
            found = Some(Ok(kept.map(|offset| start + offset).collect()));
        }
    }
    found
}

/// The cells of a grid that has the right number of rows, without the labels and margins at its sides.
pub fn cells(sheet: &Sheet, rows: &[Row], shape: Shape) -> Result<Vec<Written>, Error> {
    let (size, line) = (shape.size, rows[0].line());
    let width = usual_length(rows);
    let dotted = rows.iter().any(|row| row.look.dotted);
    let trailing = rows.iter().filter(|row| row.look.trailing).count() * 2 > size;
    for row in rows {
        if let Some(fault) = sheet.fault(row) {
            return Err(fault.clone());
        }
        let may_be_short = row.look.trailing && row.len() + 1 == width
            || row.look.noted && (size..width).contains(&row.len());
        if row.len() != width && !may_be_short && !row.look.empty {
            return Err(row_length(row.len(), width, row.line()));
        }
        // The other rows show that what passed for a blank is a lost cell.
        if dotted && row.look.gapped && !row.look.empty {
            let found = sheet
                .marks(row)
                .iter()
                .filter(|&&mark| mark != Mark::Blank)
                .count();
            return Err(row_length(found, width, row.line()));
        }
        if trailing && width == size && row.look.fields && !row.look.trailing {
            return Err(row_length(width - 1, width, row.line()));
        }
    }
    let mark =
        |row: &Row, column: usize| sheet.marks(row).get(column).copied().unwrap_or(Mark::Blank);
    let column = |index: usize| rows.iter().map(|row| mark(row, index)).collect::<Vec<_>>();
    let is_labels = |index: usize| {
        let mut marks = column(index);
        counts_up(&marks) || {
            marks.reverse();
            counts_up(&marks)
        }
    };
    let left = usize::from(width > size && is_labels(0));
    let right = width - usize::from(width - left > size && is_labels(width - 1));
    // Besides a spreadsheet's margin, this is the `*` of a comment or the `-` of a list.
    let is_empty = |index| column(index).iter().all(|&mark| mark == Mark::Blank);
    let empty: Vec<bool> = (left..right).map(is_empty).collect();
    let kept = fit(&empty, size, shape.box_width, line);
    let kept = kept.ok_or_else(|| faults::cell_count(width * size, line))??;
    let mut cells = Vec::new();
    for row in rows {
        for index in &kept {
            let line = row.line() + if row.look.upright { *index } else { 0 };
            cells.push((mark(row, left + index), line));
        }
    }
    Ok(cells)
}

/// Whether a row on its own is only a number, a heading or some other array, and no remnant of a puzzle.
pub fn is_noise(sheet: &Sheet, row: &Row) -> bool {
    let marks = sheet.marks(row);
    let blanks = marks.iter().filter(|&&mark| mark == Mark::Blank).count();
    let number = row.len() < 9 && (blanks < 2 || row.look.upright) && !row.look.barred;
    let long_number = row.len() < 14
        && !is_open(marks.first().copied().unwrap_or(Mark::Blank))
        && blanks == 0
        && row.len() != 9;
    row.len() > 0
        && (row.look.empty
            || number
            || long_number
            || row.look.code && row.len() < 14
            || labels(marks).is_some())
}
