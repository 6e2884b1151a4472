//! Rows that are in no grid: puzzles that are not written in rows, damaged grids, and stray numbers.

use itertools::Itertools;

use super::columns::{has_labels, has_spaces};
use crate::formats::files::cell::{count, is_whole, nearest_size};
use crate::formats::files::{Cell, Found, Row, SIZES, messages, one_line};
use crate::formats::plain::{row_count, row_length};

/// A blank line ends a piece, unless rows like the next are still missing from it.
pub fn read(rows: &[Row]) -> Vec<Found> {
    let mut pieces = Vec::<Vec<Row>>::new();
    for next in rows.chunk_by(|_, next| next.gap < 2) {
        let continues = |piece: &&mut Vec<Row>| match (usual_length(piece), usual_length(next)) {
            (1, 1) => {
                next.len() <= 25 && (next.len() != 16 || Found::of_rows(next).fault.is_some())
            }
            (one, other) => {
                piece.len() + 1 < nearest_size(one) && one < 27 && one.abs_diff(other) < 3
            }
        };
        match pieces.last_mut().filter(continues) {
            Some(piece) => piece.extend_from_slice(next),
            None => pieces.push(next.to_vec()),
        }
    }
    pieces.iter().flat_map(|piece| read_piece(piece)).collect()
}

fn read_piece(rows: &[Row]) -> Vec<Found> {
    let (height, width, total) = (rows.len(), usual_length(rows), count(rows, |_| true));
    let is_wrapped = height > 1 && rows[0].len() > total.isqrt() && !SIZES.contains(&rows[0].len());
    let is_sound = |rows| Found::of_rows(rows).fault.is_none();
    let small = rows.iter().filter(|row| row.is_small());
    // A sheet may have a wide margin. In text, a row longer than any grid's is a puzzle.
    let longest = if rows[0].text.is_empty() { 64 } else { 32 };
    if rows.iter().all(Row::is_empty) {
        vec![Found::of_rows(rows).faint(true)]
    } else if is_wrapped && is_whole(total) && (total >= 81 || is_sound(rows)) {
        vec![Found::of_rows(rows)]
    } else if width == 1 && height >= 14 {
        // One cell to a line: one puzzle, perhaps after its size, or several 9×9s.
        let has_size = rows[0].text.trim() == height.isqrt().to_string() && is_whole(height - 1);
        let rows = &rows[usize::from(has_size && Found::of_rows(&rows[1..]).clashes() == 0)..];
        let length = if height % 81 == 0 { 81 } else { height };
        rows.chunks(length).map(Found::of_rows).collect()
    } else if height == 1 || width > longest || small.count() * 2 >= height {
        let filled = rows.iter().filter(|row| !row.is_empty());
        Vec::from_iter(filled.map(|row| one_line::alone(row, height > 1)))
    } else {
        vec![damaged(&without_margins(rows))]
    }
}

/// The length that most of the first rows have.
fn usual_length(rows: &[Row]) -> usize {
    let lengths = || rows.iter().take(27).map(|row| row.len());
    let votes = |length| lengths().filter(|&other| other == length).count();
    let rank = |&length: &usize| (votes(length), SIZES.contains(&length));
    lengths().max_by_key(rank).unwrap_or(0)
}

/// A table that is wider than a grid has margins or spacers, which are not what is wrong with it.
fn without_margins(rows: &[Row]) -> Vec<Row> {
    let width = rows[0].len();
    if width <= nearest_size(width) || rows.iter().any(|row| row.len() != width) {
        return rows[usize::from(has_labels(rows))..].to_vec();
    }
    let is_used = |&column: &usize| rows.iter().any(|row| !row[column].is_empty());
    let used = Vec::from_iter((0..width).filter(is_used));
    let filled = rows.iter().filter(|row| !row.is_empty());
    filled.map(|row| row.pick(&used)).collect()
}

/// Says why the rows are no grid, and keeps as much of them as fits one.
fn damaged(rows: &[Row]) -> Found {
    let (height, width, line) = (rows.len(), usual_length(rows), rows[0].line);
    let givens = rows.iter().flat_map(|row| row.iter());
    let givens = Vec::from_iter(givens.filter(|cell| cell.is_given()).map(Cell::mark));
    let highest = usize::from(givens.iter().fold(0, |most, mark| mark.value().max(most)));
    let is_spaced = has_spaces(rows) && rows.iter().any(|row| row.text.contains("  "));
    let is_narrow = !SIZES.contains(&width) || width < height.min(highest);
    let is_tall = SIZES.contains(&height) && is_narrow;
    let size = nearest_size(if is_tall || is_spaced { height } else { width });
    let is_odd = |row: &&Row| row.len() != width && !row.is_empty();
    let is_askew = |row: &&Row| row.bars() != rows[height / 2].bars();
    let has_puzzle = rows.iter().any(one_line::looks_like_puzzle);
    let is_list = width < 4 && height > 9 && !is_tall && !is_spaced && !has_puzzle;
    let at = |code| messages::at(code, line);
    let fault = match (rows.iter().find(is_odd), rows.iter().find(is_askew)) {
        (Some(row), _) if !is_spaced && height > 2 => row_length(row.len(), width, row.line),
        (None, _) if height == width && width != size => at("unsupported-size").with("size", width),
        _ if is_list => messages::of("no-puzzle"),
        _ if height != size => row_count(height, size, line),
        (_, row) if is_spaced => messages::at("out-of-line", row.map_or(line, |row| row.line)),
        _ if width == size => at("unclear-edges"),
        _ => at("column-count")
            .with("found", width)
            .with("expected", size),
    };
    let (blank, columns) = (Row::new([], line), Vec::from_iter(0..size));
    let kept = rows.iter().pad_using(size, |_| &blank).take(size);
    let found = Found::of_rows(&Vec::from_iter(kept.map(|row| row.pick(&columns))));
    // Prose and tables of other numbers have large numbers, or rows of many lengths.
    let is_near = is_tall || width.abs_diff(size) <= 1 || height == width;
    let has_shape = is_near && height >= 3 && width >= 3 || width == size && size > 4;
    let is_table = rows[0].text.contains('|') || rows[0].text.is_empty();
    let is_even = is_table || rows.iter().filter(is_odd).count() * 2 < height;
    let is_plain = has_shape && is_even && !is_list && givens.len() > 1 && highest <= 25;
    found.refused(fault).faint(!is_plain && !has_puzzle)
}
