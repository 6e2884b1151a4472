//! How far a grid reaches, and how large it is. A paragraph is rows with no gap between them.

use super::cells::{are_small, is_open, is_size, is_whole};
use super::sheet::{Gap, Row, Sheet};
use crate::grid::Shape;
use crate::parse::alphabet::Mark;

/// A row longer than this is a puzzle of its own, or a piece of one.
pub const LONGEST_ROW: usize = 27;
/// How far to look ahead, in rows.
pub const SAMPLE: usize = 64;

pub fn stands_alone(row: &Row) -> bool {
    row.len() == 0 || row.len() > 16 && is_whole(row.len())
}

pub fn paragraph_length(rows: &[Row], most: usize) -> usize {
    let goes_on = |row: &&Row| row.gap == Gap::NONE && !stands_alone(row);
    1 + rows[1..].iter().take(most).take_while(goes_on).count()
}

/// How many rows, up to `most`, could be of one grid.
pub fn reach(rows: &[Row], most: usize) -> usize {
    let goes_on = |row: &&Row| row.gap != Gap::WALL && !stands_alone(row);
    1 + rows[1..].iter().take(most - 1).take_while(goes_on).count()
}

/// The length of the paragraph with those after it that are further bands of the same grid.
pub fn joined_length(
    rows: &[Row],
    mut length: usize,
    size: usize,
    is_header: &dyn Fn(&Row) -> bool,
) -> usize {
    let mut inner_gap = None;
    while length < size && reach(rows, length + 1) > length {
        let gap = rows[length].gap;
        let end = length + paragraph_length(&rows[length..], SAMPLE);
        let room = size + usize::from(is_header(&rows[0])) + usize::from(is_header(&rows[end - 1]));
        let first_gap = *inner_gap.get_or_insert(gap);
        let other_width = length == 1 && rows[0].len() + 1 < size && rows[0].len() < 4;
        let next_table = gap > Gap::RULE && rows[length].look.barred && is_header(&rows[length]);
        if end > room || next_table || first_gap > Gap::RULE && gap > first_gap || other_width {
            break;
        }
        length = end;
    }
    // Labels above a grid that has a rule under every row.
    let headed =
        length == size && is_header(&rows[0]) && !rows[0].look.barred && rows[1].look.barred;
    length + usize::from(headed && reach(rows, size + 1) > size)
}

/// The size that rows of this width suggest, once labels and margins are off.
pub fn likely_shape(
    sheet: &Sheet,
    sample: &[Row],
    width: usize,
    paragraph: usize,
) -> Option<Shape> {
    let margins = sample.iter().any(|row| row.look.fields);
    let within = |row: &Row| {
        sheet
            .marks(row)
            .iter()
            .skip(paragraph)
            .all(|&mark| mark == Mark::Blank)
    };
    if margins
        && paragraph < width
        && is_size(paragraph)
        && sample.iter().all(within)
        && !is_size(width)
    {
        return Shape::of_size(paragraph);
    }
    let least = if margins && width <= LONGEST_ROW {
        0
    } else {
        width.saturating_sub(2)
    };
    (least..=width.min(25)).rev().find_map(Shape::of_size)
}

/// Sixteen lines of 16 are one grid if any symbol is above 4. Other counts go by the majority.
pub fn are_4x4s(sheet: &Sheet, rows: &[Row]) -> bool {
    let sample = &rows[..rows.len().min(4 * SAMPLE)];
    let small = sample
        .iter()
        .filter(|row| are_small(sheet.marks(row)))
        .count();
    let blank = sample
        .iter()
        .all(|row| sheet.marks(row).iter().all(|&mark| is_open(mark)));
    let framed = sample
        .iter()
        .any(|row| row.gap == Gap::RULE && row.look.barred);
    match rows.len() {
        1 | 2 => true,
        16 => small == 16 && !blank && !framed,
        _ => small * 2 > sample.len() && !framed,
    }
}
