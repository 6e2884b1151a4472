//! The second pass: where each grid begins and ends. A paragraph is rows with no gap between them.

use super::cells::{Look, SEVERAL, are_small, is_open, is_size, is_whole};
use super::faults;
use super::margins::{self, fit, is_noise, labels, usual_length};
use super::sheet::{Gap, Row, Sheet};
use crate::error::Error;
use crate::grid::Shape;
use crate::parse::alphabet::{Mark, Written, decode};
use crate::parse::plain::{row_count, row_length};
use crate::puzzle::Puzzle;

/// A row longer than this is a puzzle of its own, or a piece of one.
const LONGEST_ROW: usize = 27;
/// How far to look ahead, in rows.
const SAMPLE: usize = 64;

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
            Ok((decode(&cells)?, pencilled))
        });
        let Ok((puzzle, pencilled)) = read else {
            self.previous = None;
            return read.err().map(Err);
        };
        if self.is_sequel(&puzzle, first.look, pencilled) {
            return None;
        }
        self.previous = Some(puzzle.clone());
        Some(Ok(match name {
            Some(name) => puzzle.with_name(name),
            None => puzzle,
        }))
    }

    /// Whether the grid is only the solution of the puzzle before it, or progress towards that.
    fn is_sequel(&self, grid: &Puzzle, look: Look, pencilled: bool) -> bool {
        let full = !grid.cells().contains(&0);
        let extends = self.previous.as_ref().is_some_and(|puzzle| {
            let kept = |(&given, &now): (&u8, &u8)| {
                given == 0
                    || puzzle.symbols()[usize::from(given) - 1]
                        == grid.symbols()[usize::from(now.max(1)) - 1]
                        && now > 0
                    || given == now
            };
            puzzle.size() == grid.size()
                && puzzle.cells().contains(&0)
                && puzzle.cells().iter().zip(grid.cells()).all(kept)
        });
        look.beside && full
            || extends && (look.beside || look.starred || pencilled || full && is_solved(grid))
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
        if !is_size(width) && length < SAMPLE && is_whole(cells) && !noise && length > 1 {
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
        let unlike = rows
            .get(1)
            .is_some_and(|next| next.len() != first.len() || next.look.barred != first.look.barred);
        let repeated = length % (size + 1) == 0 && rows.get(size + 1).is_some_and(is_header);
        let header =
            is_header(first) && (length % size != 0 || unlike && length != size || repeated);
        let title = (length % size == 1 || length % (size + 1) == 0)
            && length > 1
            && unlike
            && first.len() < 14
            && first.len() + 1 != size
            && first.len() != size
            && is_noise(sheet, first);
        if header
            && !unlike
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
        } else if length % size == 0 || rows.get(size).is_some_and(ends_here) {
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
        let fits = start == 1 || marks.len() % count == 0;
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
        let few = rows.len() <= 2
            || rows
                .iter()
                .all(|row| row.look.empty || row.len() < 4 && rows.len() < 4);
        if few && !left_over && rows.iter().all(|row| is_noise(sheet, row)) {
            self.passed_over = Some(error).filter(|_| !first.look.empty);
            return None;
        }
        Some(Err(error))
    }
}

fn stands_alone(row: &Row) -> bool {
    row.len() == 0 || row.len() > 16 && is_whole(row.len())
}

fn paragraph_length(rows: &[Row], most: usize) -> usize {
    let goes_on = |row: &&Row| row.gap == Gap::NONE && !stands_alone(row);
    1 + rows[1..].iter().take(most).take_while(goes_on).count()
}

/// How many rows, up to `most`, could be of one grid.
fn reach(rows: &[Row], most: usize) -> usize {
    let goes_on = |row: &&Row| row.gap != Gap::WALL && !stands_alone(row);
    1 + rows[1..].iter().take(most - 1).take_while(goes_on).count()
}

/// The length of the paragraph with those after it that are further bands of the same grid.
fn joined_length(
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
        if end > room || first_gap > Gap::RULE && gap > first_gap || other_width {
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
fn likely_shape(sheet: &Sheet, sample: &[Row], width: usize, paragraph: usize) -> Option<Shape> {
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
fn are_4x4s(sheet: &Sheet, rows: &[Row]) -> bool {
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

/// In a small grid with no blanks, cells of several rising digits are pencil marks. True if it had any.
fn erase_pencil_marks(cells: &mut [Written]) -> Result<bool, Error> {
    let is_pencil = |mark: Mark| {
        mark == SEVERAL || matches!(mark, Mark::Number(both @ 12..) if both / 10 < both % 10)
    };
    let count = cells.iter().filter(|(mark, _)| is_pencil(*mark)).count();
    let pencilled = cells.len() <= 81 && count > 1 && !cells.iter().any(|(mark, _)| is_open(*mark));
    for (mark, line) in cells {
        if pencilled && is_pencil(*mark) {
            *mark = Mark::Blank;
        } else if *mark == SEVERAL {
            return Err(faults::several_digits(*line));
        }
    }
    Ok(pencilled)
}

/// Whether a full grid breaks no rule.
fn is_solved(grid: &Puzzle) -> bool {
    let digits = |unit, index| {
        grid.shape
            .members(unit, index)
            .fold(0u32, |set, cell| set | 1 << grid.cells()[cell.index()])
    };
    let complete = |&unit| {
        (0..grid.size()).all(|index| digits(unit, index).count_ones() as usize == grid.size())
    };
    crate::grid::Unit::ALL.iter().all(complete)
}
