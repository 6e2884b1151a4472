//! A puzzle in one unbroken word, with a hash, a rating, a solution or a comment beside it.

use super::cells::{Cells, any_open, cell, is_open, is_whole, loose};
use super::fields;
use super::text::{DIGITS, around, has, has_any, is_one_of, only, skip_one, trim, words};
use crate::parse::alphabet::Mark;

const GAPS: &str = " \t,;:|\"'`=&<>()[]{}#/\\";

/// The words of the line that look like puzzles, whole or damaged, with their cells.
pub fn puzzles(line: &str) -> Vec<(&str, Cells)> {
    let mut found: Vec<(&str, Cells)> = Vec::new();
    for word in words(line, GAPS) {
        // Where zeros are the blanks, other marks at the ends belong to the sentence.
        let bare = trim(word, ".?*");
        let zeroed = bare.len() == 81 && only(bare, DIGITS);
        let word = if zeroed { bare } else { word };
        let long = word.len() >= 14 && cell(word).is_none();
        let Some(cells) = long.then(|| loose(word)).flatten() else {
            continue;
        };
        let ornament = only(word, "-*_") || only(word, ".") && !is_whole(cells.len());
        let unfinished = any_open(&cells.marks);
        // A short word before a puzzle is its hash or number. Before a solution, it is a damaged puzzle.
        if unfinished
            && found
                .first()
                .is_some_and(|(_, first)| first.len() * 2 < cells.len())
        {
            found.clear();
        }
        let sibling = found.first().is_none_or(|(_, first)| {
            cells.len() == first.len() || unfinished && cells.len() * 4 > first.len() * 3
        });
        if !ornament && sibling {
            found.push((word, cells));
        }
    }
    // The solution may come first.
    if let [(_, first), (_, second)] = &found[..]
        && first.len() == second.len()
        && !any_open(&first.marks)
        && (first.marks.iter().zip(&second.marks))
            .all(|(one, other): (&Mark, _)| one == other || is_open(*other))
    {
        found.swap(0, 1);
    }
    found
}

/// The column that a line of headings gives to names. `usize::MAX` if it has none.
pub fn name_column(headings: &str, separator: u8) -> usize {
    let headings = fields::split(headings, separator);
    let column = |names| {
        headings
            .iter()
            .position(|heading| is_one_of(trim(heading, " \""), names))
    };
    let found = column("name title").or_else(|| column("label comment description id"));
    found.unwrap_or(usize::MAX)
}

/// The separator of fields that stands next to the puzzle.
pub fn separator(line: &str, word: &str) -> Option<u8> {
    let (before, after) = around(line, word);
    let before = trim(before, " \"").bytes().next_back();
    let after = trim(after, " \"").bytes().next();
    [after, before]
        .into_iter()
        .flatten()
        .find(|byte| b",;\t".contains(byte))
}

/// The text before the puzzle, or else the last text after it. Bare numbers are no name.
pub fn name(line: &str, found: &[(&str, Cells)], separator: Option<u8>) -> String {
    let is_name = |text: &str| !only(text, "0123456789 \t.,;:|/#-*?\"'`[]()");
    let (mut before, mut after) = (line, line);
    for (word, _) in found {
        before = around(before, word).0;
        if has(after, word) {
            after = around(after, word).1;
        }
    }
    if let Some(separator) = separator {
        let first = fields::split(before, separator)
            .into_iter()
            .find(|field| is_name(field));
        let rest = fields::split(skip_one(after, "\""), separator);
        let field = first.or_else(|| rest.into_iter().rfind(|field| is_name(field)));
        return fields::unquote(trim(field.unwrap_or(""), " #"));
    }
    // Before a puzzle, these are signs of a link, markup or code.
    let label = !has_any(before, "=<");
    let name = [before, after]
        .into_iter()
        .skip(usize::from(!label))
        .find(|text| is_name(text));
    trim(
        name.filter(|text| !has_any(text, "<&") || label)
            .unwrap_or(""),
        " \t#/:;|,\"'",
    )
    .into()
}
