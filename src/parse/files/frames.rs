//! Rules, and rows between bars, where a blank may be only a space.

use super::cells::{Cells, any_open, cell, is_size, loose};
use super::text::{has, has_any, only, replace, split, trim, until, words};
use crate::parse::alphabet::Mark;

pub enum Rule {
    Certain,
    /// It has nothing but `-`, `*` or `_`, which also serve as blanks.
    OrEmptyRow,
}

pub fn rule(line: &str) -> Option<Rule> {
    let inner = trim(line, " \t|!");
    if inner.is_empty() || !only(inner, " \t|!-=+*_.,:'`~#o/\\") {
        return None;
    }
    if only(inner, " |!-") || only(inner, " |!*") || only(inner, " |!_") {
        Some(Rule::OrEmptyRow)
    } else {
        (has(inner, "--") || has(inner, ":-") || has(inner, "-:") || has_any(inner, "=+~"))
            .then_some(Rule::Certain)
    }
}

/// Whether the row is drawn as three boxes of two, as in a 6×6 whose boxes stand upright.
pub fn has_upright_boxes(line: &str) -> bool {
    let boxes = words(trim(line, " \t"), "|!");
    boxes.len() == 3 && boxes.iter().all(|part| replace(part, " ", "").len() == 2)
}

pub fn row(line: &str) -> Option<Cells> {
    if !has_any(line, "|!") {
        return None;
    }
    let mut parts = split(line, "|!:");
    let written = loose(&replace(line, "|!:", " "));

    // A double bar is a border, unless cells have no width at all.
    if parts[1..parts.len() - 1]
        .iter()
        .any(|part| part.len() > 1 || *part == " ")
    {
        let (mut index, last) = (0, parts.len());
        parts.retain(|part| {
            index += 1;
            !part.is_empty() || index == 1 || index == last
        });
    }
    let count = parts.len();
    let (first, last) = (parts[0], parts[count - 1]);
    let no_sides = lacks_sides(first, last, count);
    let inner = if no_sides {
        &parts[..]
    } else {
        &parts[1..count - 1]
    };

    let each: Option<Vec<Mark>> = inner.iter().map(|part| cell(part)).collect();
    let labelled = !no_sides && !is_blank(first);
    let has_blanks = written.as_ref().is_some_and(|cells| {
        let marks = &cells.marks[usize::from(labelled)..];
        // With more than three boxes across, 0 and X may be symbols.
        marks.contains(&Mark::Blank) || inner.len() < 4 && any_open(marks)
    });
    let boxed = each.is_none() || inner.len() < 4;
    // A sparse row of a large grid may have no more than one symbol in each box.
    let wide = matches!(
        (inner.len(), inner.get(1).map(|part| part.len())),
        (4, Some(9 | 13)) | (5, Some(9..))
    );
    let marks = match each {
        Some(marks) if marks.len() >= 4 && !wide => Some(marks),
        _ if has_blanks => None,
        // Of two boxes with no sides, the first may lack the space that the second starts with.
        _ => by_position(inner, no_sides, 0)
            .or_else(|| by_position(inner, no_sides, usize::from(count == 2))),
    };
    let mut cells = match marks {
        Some(mut marks) => {
            if labelled {
                marks.insert(0, cell(first)?);
            }
            if !no_sides && !is_blank(last) && is_size(inner.len()) {
                marks.extend(cell(last));
            }
            let mut cells = Cells::of(marks);
            cells.look.filler = written.map_or(0, |written| written.look.filler);
            cells
        }
        None => written?,
    };
    cells.look.barred = true;
    cells.look.dotted = has_blanks;
    cells.look.gapped = boxed && !has_blanks && cells.marks.contains(&Mark::Blank);
    cells.look.empty = parts.iter().all(|part| is_blank(part));
    Some(cells)
}

/// A row with each cell in its own brackets, as in `[5][3][ ]`.
pub fn bracketed(line: &str) -> Option<Cells> {
    if !has(line, "[ ") {
        return None;
    }
    let mut cells = Cells::default();
    for part in &split(line, "[")[1..] {
        cells.marks.push(cell(until(part, "]"))?);
    }
    (cells.len() >= 4).then_some(cells)
}

/// Whether what lies outside the outer bars is cells, rather than indentation or labels.
fn lacks_sides(first: &str, last: &str, parts: usize) -> bool {
    let opens = !is_blank(first) && !last.is_empty();
    let ends_in_box =
        !is_blank(last) && last.len() > 3 || last.len() > 7 && last.len() == first.len();
    match parts {
        2 | 3 | 9 | 16 | 25 => !first.is_empty() || !last.is_empty(),
        // These are also the counts of two, three or four parts between sides.
        4 => ends_in_box || opens && (!is_blank(last) || cell(first).is_some()),
        5 => ends_in_box,
        6 => ends_in_box || opens,
        _ => false,
    }
}

fn is_blank(part: &str) -> bool {
    only(part, " \t")
}

/// Boxes in which only its place tells which cell a digit is in, as in `| 5   3 |`.
fn by_position(boxes: &[&str], no_sides: bool, pad: usize) -> Option<Vec<Mark>> {
    let width = boxes.get(usize::from(boxes.len() > 2))?.len() + pad;
    let across = match boxes.len() {
        2 if matches!(width, 2 | 4 | 5) => 2,
        2 => 3,
        // Four boxes 7 wide are a label and three boxes.
        4 if width == 7 => return None,
        count @ 3..=5 => count,
        _ => return None,
    };
    let pitch = ((width + usize::from(width % across != 1)) / across).max(1);
    let mut marks = vec![Mark::Blank; across * boxes.len()];
    let mut phase = None;
    for (index, part) in boxes.iter().enumerate() {
        let outer = no_sides && (index == 0 || index == boxes.len() - 1);
        if part.len() != width && !outer {
            return None;
        }
        let mut end = 0;
        for word in split(part, " ") {
            for (offset, piece) in pieces(word, pitch) {
                // The first box may be indented, or lack the space that follows a bar.
                let place = end + offset + if index == 0 { width } else { part.len() };
                let place = place.checked_sub(part.len())?;
                if *phase.get_or_insert(place % pitch) != place % pitch || place / pitch >= across {
                    return None;
                }
                marks[index * across + place / pitch] = cell(piece)?;
            }
            end += word.len() + 1;
        }
    }
    Some(marks)
}

/// The cells in a word, each with the place of its last character.
fn pieces(word: &str, pitch: usize) -> impl Iterator<Item = (usize, &str)> {
    let step = if pitch > 2 { word.len().max(1) } else { 1 };
    let starts = (0..word.len() / step).map(move |index| index * step);
    starts.map(move |start| {
        (
            start + step - 1,
            word.get(start..start + step).unwrap_or("é"),
        )
    })
}
