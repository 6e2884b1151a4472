//! The second pass: where each grid begins and ends.

use super::cells::{any_open, is_open, is_size, is_whole};
use super::extent::{
    LONGEST_ROW, SAMPLE, are_4x4s, joined_length, likely_shape, paragraph_length, reach,
    stands_alone,
};
use super::faults;
use super::margins::{self, fit, is_noise, labels, usual_length};
use super::sequels::{erase_pencil_marks, is_sequel};
use super::sheet::{Gap, Row, Sheet};
use super::zeros::refuse_unclear_zeros;
use crate::error::Error;
use crate::grid::Shape;
use crate::parse::alphabet::{Mark, Written, decode};
use crate::parse::plain::{row_count, row_length};
use crate::puzzle::Puzzle;

type Found = Option<Result<Vec<Written>, Error>>;

#[derive(Default)]
pub struct Grids {
    /// The next row.
    at: usize,
    paragraph_end: usize,
    /// The rows before this are each a 4×4.
    lines_end: usize,
    /// How many cells of the next row are used, where it holds several puzzles.
    cells_used: usize,
    /// How many rows close together were taken for noise, and the line of the last.
    noise: (usize, usize),
    name: Option<String>,
    previous: Option<Puzzle>,
    /// What was wrong with the last rows that were taken for no puzzle.
    pub passed_over: Option<Error>,
}

impl Grids {
    pub fn offset(&self) -> usize {
        self.at
    }

    /// Uses up some rows, which may be a puzzle.
    pub fn advance(&mut self, sheet: &Sheet) -> Option<Result<Puzzle, Error>> {
        let first = &sheet.rows[self.at];
        if sheet.name(first).is_some() || first.gap == Gap::WALL {
            self.name = sheet.name(first).cloned();
        }
        let found = self.cut(sheet)?;
        let name = self.name.take();
        let read = found.and_then(|mut cells| {
            let pencilled = erase_pencil_marks(&mut cells)?;
            refuse_unclear_zeros(&cells)?;
            Ok((decode(&cells)?, pencilled))
        });
        let Ok((puzzle, pencilled)) = read else {
            self.previous = None;
            return read.err().map(Err);
        };
        if is_sequel(&puzzle, self.previous.as_ref(), first.look, pencilled) {
            return None;
        }
        self.previous = Some(puzzle.clone());
        Some(Ok(match name {
            Some(name) => puzzle.with_name(name),
            None => puzzle,
        }))
    }

    fn cut(&mut self, sheet: &Sheet) -> Found {
        let rows = &sheet.rows[self.at..];
        let first = &rows[0];
        if first.look.upright
            && first.len() >= 14
            && (first.len() > 25 || !rows.get(1).is_some_and(|next| next.look.upright))
        {
            return Some(self.cut_upright(sheet, first));
        }
        if self.at < self.lines_end || stands_alone(first) {
            self.at += 1;
            return Some(joined(sheet, &rows[..1]));
        }
        if self.at >= self.paragraph_end {
            self.paragraph_end = self.at + paragraph_length(rows, usize::MAX);
        }
        let length = self.paragraph_end - self.at;
        let paragraph = &rows[..length];
        let sample = &rows[..if length > 2 {
            length.min(9)
        } else {
            reach(rows, 4)
        }];
        let width = usual_length(sample);
        let cells: usize = paragraph.iter().take(SAMPLE).map(Row::len).sum();
        let noise = length <= 2 && paragraph.iter().all(|row| is_noise(sheet, row));
        let wrapped = !is_size(width) || length == 2 && first.len() > LONGEST_ROW;
        if wrapped && length < SAMPLE && is_whole(cells) && !noise && length > 1 {
            self.at += length;
            return Some(joined(sheet, paragraph));
        }
        match likely_shape(sheet, sample, width, length) {
            Some(shape) => self.cut_grid(sheet, rows, length, shape),
            None if width > LONGEST_ROW => {
                self.at += 1;
                (!first.look.empty).then(|| joined(sheet, &rows[..1]))
            }
            None => self.give_up(sheet, paragraph, None),
        }
    }

    fn cut_grid(&mut self, sheet: &Sheet, rows: &[Row], paragraph: usize, shape: Shape) -> Found {
        let (first, size) = (&rows[0], shape.size);
        let is_header = |row: &Row| labels(sheet.marks(row)) == Some(size);
        let length = joined_length(rows, paragraph, size, &is_header);
        let rows = &rows[..length];
        if size == 16 && are_4x4s(sheet, rows) {
            self.lines_end = self.at + length;
            return None;
        }
        // Labels or a title in the first row show in a row too many, in its other form, or in a rule below.
        let unlike = rows
            .get(1)
            .is_some_and(|next| next.len() != first.len() || next.look.barred != first.look.barred);
        let repeated = length.is_multiple_of(size + 1) && rows.get(size + 1).is_some_and(is_header);
        let ruled_off = matches!(rows, [_, second, third, ..] if second.gap == Gap::RULE && third.gap == Gap::NONE);
        let header = is_header(first)
            && (ruled_off || !length.is_multiple_of(size) || unlike && length != size || repeated);
        let title = (length % size == 1 || length.is_multiple_of(size + 1))
            && length > 1
            && unlike
            && first.len() < 14
            && first.len() + 1 != size
            && first.len() != size
            && is_noise(sheet, first);
        if header
            && !unlike
            && !ruled_off
            && sheet.marks(first)[0] == Mark::Number(1)
            && rows.get(size).is_some_and(|row| row.look.empty)
        {
            self.at += length;
            return Some(Err(faults::unclear_edges(first.line())));
        }
        if header && length > 1 || title {
            self.at += 1;
            return None;
        }

        // Empty rows may be the grid's own, margin around it, or the spacer before the next grid.
        let is_empty = |index: usize| rows.get(index).is_none_or(|row| row.look.empty);
        let ends_here = |next: &Row| {
            is_header(next)
                || (length == size + 1 || length % (size + 1) == size)
                    && next.len() != rows[1].len()
                    && is_noise(sheet, next)
        };
        let spaced_out = length >= 2 * size
            && (1..=4).all(|count| is_empty(count * (size + 1) - 1))
            && !(size..length.min(SAMPLE)).all(is_empty);
        let filled = length > size && !is_empty(0) && !is_empty(size - 1) && is_empty(size);
        let mut empty: Vec<bool> = (0..length.min(SAMPLE)).map(is_empty).collect();
        let margins = length > size && empty.contains(&true);
        let kept = if spaced_out || filled {
            self.at += size + 1;
            Ok((0..size).collect())
        } else if margins && !empty.contains(&false) {
            self.at += empty.len();
            return None;
        } else if let Some(kept) = (margins && (length <= SAMPLE || empty.pop() == Some(true)))
            .then(|| fit(&empty, size, shape.box_height, first.line()))
            .flatten()
        {
            self.at += empty.len();
            kept
        } else if length.is_multiple_of(size) || rows.get(size).is_some_and(ends_here) {
            self.at += size;
            Ok((0..size).collect::<Vec<_>>())
        } else if first.look.empty && length > size {
            self.at += 1;
            return None;
        } else {
            return self.give_up(sheet, rows, Some(size));
        };
        Some(kept.and_then(|kept| {
            let rows: Vec<Row> = kept.iter().map(|&index| rows[index]).collect();
            margins::cells(sheet, &rows, shape)
        }))
    }

    /// One cell to a line: one puzzle, perhaps after its size, or several of the size that the digits need.
    fn cut_upright(&mut self, sheet: &Sheet, row: &Row) -> Result<Vec<Written>, Error> {
        let marks = sheet.marks(row);
        let stated = usize::from(marks[0].value());
        let (start, count) = if is_size(stated) && marks.len() == stated * stated + 1 {
            (1, marks.len() - 1)
        } else if is_whole(marks.len()) {
            (0, marks.len())
        } else {
            let digits = marks.iter().take(1250).filter(|&&mark| !is_open(mark));
            let highest = digits
                .map(|mark| usize::from(mark.value()))
                .max()
                .unwrap_or(0);
            let size = (highest..=25).find(|&size| is_size(size)).unwrap_or(25);
            (self.cells_used, size * size)
        };
        let fits = start == 1 || marks.len().is_multiple_of(count);
        self.cells_used = start + count;
        if !fits || self.cells_used == marks.len() {
            (self.at, self.cells_used) = (self.at + 1, 0);
        }
        if !fits {
            return Err(faults::cell_count(marks.len(), row.line()));
        }
        Ok((start..start + count)
            .map(|index| (marks[index], row.line() + index))
            .collect())
    }

    /// Uses up rows that make no grid, and says why unless they are only noise.
    fn give_up(&mut self, sheet: &Sheet, rows: &[Row], size: Option<usize>) -> Found {
        self.at += rows.len();
        let (first, sample) = (&rows[0], &rows[..rows.len().min(SAMPLE)]);
        let width = usual_length(sample);
        let odd = sample.iter().find(|row| row.len() != width);
        let error = match (size, odd) {
            _ if rows.len() == width && width > 3 && !is_size(width) => {
                faults::unsupported_size(width, first.line())
            }
            (Some(_), Some(odd)) if rows.len() > 2 && is_size(width) => {
                row_length(odd.len(), width, odd.line())
            }
            (Some(size), _) if rows.len() > 1 && (width == size || rows.len() + 2 >= size) => {
                row_count(rows.len(), size, first.line())
            }
            _ => faults::cell_count(rows.iter().map(Row::len).sum(), first.line()),
        };
        let error = sample
            .iter()
            .find_map(|row| sheet.fault(row))
            .cloned()
            .unwrap_or(error);
        // A row as wide as the grid just before it is left over from that grid.
        let left_over = first.gap != Gap::WALL
            && !first.look.empty
            && labels(sheet.marks(first)).is_none()
            && self
                .previous
                .as_ref()
                .is_some_and(|puzzle| puzzle.size() == first.len());
        // So is a stub that directly follows a one-line puzzle.
        let before = sheet.rows[..self.at - rows.len()].last();
        let stub = first.len() > 4
            && first.gap == Gap::NONE
            && !first.look.empty
            && !first.look.code
            && before.is_some_and(stands_alone);
        // And a stub that ends a collection, which was cut off there.
        let last = &rows[rows.len() - 1];
        let cut_off = self.at == sheet.rows.len()
            && self.previous.is_some()
            && !last.look.code
            && !first.look.empty
            && first.len() > 4
            && labels(sheet.marks(first)).is_none()
            && any_open(sheet.marks(first));
        let few = rows.len() <= 2
            || rows
                .iter()
                .all(|row| row.look.empty || row.len() < 4 && rows.len() < 4);
        // Four lines of noise together are rather a sparse grid whose blanks are spaces.
        let before = if first.line() <= self.noise.1 + 1 {
            self.noise.0
        } else {
            0
        };
        let lines = if last.look.upright { last.len() } else { 1 };
        let count = if first.look.code || first.look.empty {
            0
        } else {
            before + rows.len() + lines - 1
        };
        self.noise = (count % 4, last.line() + lines - 1);
        if few
            && count < 4
            && !left_over
            && !stub
            && !cut_off
            && rows.iter().all(|row| is_noise(sheet, row))
        {
            self.passed_over = Some(error).filter(|_| !first.look.empty);
            return None;
        }
        Some(Err(error))
    }
}

/// The rows end to end, as one puzzle.
fn joined(sheet: &Sheet, rows: &[Row]) -> Result<Vec<Written>, Error> {
    let mut cells = Vec::new();
    for row in rows {
        if let Some(fault) = sheet.fault(row) {
            return Err(fault.clone());
        }
        if row.len() > 625 {
            return Err(faults::cell_count(row.len(), row.line()));
        }
        cells.extend(sheet.marks(row).iter().map(|&mark| (mark, row.line())));
    }
    if is_whole(cells.len()) {
        Ok(cells)
    } else {
        Err(faults::cell_count(cells.len(), rows[0].line()))
    }
}
