//! Rules, and rows between bars, where a blank may be only a space.

use super::cells::{Cells, cell, is_open, is_size, loose};
use super::text::{has, has_any, split, trim, words};
use crate::parse::alphabet::Mark;

pub enum Rule {
    Certain,
    /// It has nothing but `-`, `*` or `_`, which also serve as blanks.
    OrEmptyRow,
}

pub fn rule(line: &str) -> Option<Rule> {
    let inner = trim(line, " \t|!");
    if inner.is_empty() || !trim(inner, " \t|!-=+*_.,:'`~#o/\\").is_empty() {
        return None;
    }
    let only = |these| trim(inner, these).is_empty();
    if only(" |!-") || only(" |!*") || only(" |!_") {
        Some(Rule::OrEmptyRow)
    } else {
        (has(inner, "--") || has(inner, ":-") || has(inner, "-:") || has_any(inner, "=+~"))
            .then_some(Rule::Certain)
    }
}

/// Whether the row is drawn as three boxes of two, as in a 6×6 whose boxes stand upright.
pub fn has_upright_boxes(line: &str) -> bool {
    let boxes = words(trim(line, " \t"), "|!");
    boxes.len() == 3
        && boxes
            .iter()
            .all(|part| words(part, " ").concat().len() == 2)
}

pub fn row(line: &str) -> Option<Cells> {
    if !has_any(line, "|!") {
        return None;
    }
    let mut parts = split(line, "|!:");
    let written = loose(&parts.join(" "));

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
    let has_blanks = written
        .as_ref()
        .is_some_and(|cells| cells.marks.iter().any(|&mark| is_open(mark)));
    let boxed = each.is_none() || inner.len() < 4;
    let marks = match each {
        Some(marks)
            if marks.len() >= 4 && marks.len() != 5 || marks.len() == 5 && inner[1].len() < 9 =>
        {
            Some(marks)
        }
        _ if has_blanks => None,
        _ => by_position(inner, no_sides),
    };
    let mut cells = match marks {
        Some(mut marks) => {
            if !no_sides && !is_blank(first) {
                marks.insert(0, cell(first)?);
            }
            if !no_sides && !is_blank(last) && is_size(inner.len()) {
                marks.extend(cell(last));
            }
            Cells::of(marks)
        }
        None => written?,
    };
    cells.look.barred = true;
    cells.look.dotted = has_blanks;
    cells.look.gapped = boxed && !has_blanks && cells.marks.contains(&Mark::Blank);
    cells.look.empty = parts.iter().all(|part| is_blank(part));
    Some(cells)
}

/// Whether what lies outside the outer bars is cells, rather than indentation or labels.
fn lacks_sides(first: &str, last: &str, parts: usize) -> bool {
    let opens = !is_blank(first) && !last.is_empty();
    let ends_in_box = !is_blank(last) && last.len() > 3;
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
    trim(part, " \t").is_empty()
}

/// Boxes in which only its place tells which cell a digit is in, as in `| 5   3 |`.
fn by_position(boxes: &[&str], no_sides: bool) -> Option<Vec<Mark>> {
    let width = boxes.get(usize::from(boxes.len() > 2))?.len();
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
