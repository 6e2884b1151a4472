//! Rows from CSV and spreadsheets, where an empty field is a blank.

use super::cells::{Cells, cell, cell_or_marks, is_size, is_whole, loose};
use super::text::{cut, only, trim};
use crate::parse::alphabet::Mark;

/// The comma, semicolon or tab that the line has most of, outside quotes.
pub fn separator(line: &str) -> Option<u8> {
    let count = |separator: &u8| split(line, *separator).len();
    let present = |separator: &u8| line.as_bytes().contains(separator);
    b";,\t".iter().copied().filter(present).max_by_key(count)
}

/// The fields, with their quotes still on.
pub fn split(line: &str, separator: u8) -> Vec<&str> {
    let (mut fields, mut start, mut quoted) = (Vec::new(), 0, false);
    for (index, byte) in line.bytes().enumerate() {
        quoted ^= byte == b'"';
        if byte == separator && !quoted {
            fields.push(cut(cut(line, index).0, start).1);
            start = index + 1;
        }
    }
    fields.push(cut(line, start).1);
    fields
}

pub fn unquote(field: &str) -> String {
    let field = trim(field, " \t");
    let Some(inner) = field
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'))
    else {
        return field.into();
    };
    let mut skip = false;
    let kept = inner.chars().filter(|&character| {
        skip = character == '"' && !skip;
        !skip
    });
    kept.collect()
}

/// The cells, and the text in a field before or after them.
pub fn row(line: &str) -> Option<(Cells, String)> {
    let all = split(line, separator(line)?);
    let is_empty = |field: &&str| only(field, " \t\"");
    let cell = |field: &str| cell_or_marks(trim(field, "\t"), if all.len() == 9 { 9 } else { 0 });
    let is_text = |field: &&str| cell(field).is_none() && field.len() > 2;
    let mut fields = &all[..];
    let mut name = "";
    while let [text, rest @ ..] = fields
        && is_text(text)
    {
        (name, fields) = (text, rest);
    }
    let before_notes = fields.len();
    while let [rest @ .., text] = fields
        && is_text(text)
    {
        (name, fields) = (text, rest);
    }
    // Text where the row needs a cell is a fault in that cell.
    if is_size(all.len()) && !is_size(fields.len()) {
        (name, fields) = ("", &all[..]);
    }
    let empties = fields.iter().copied().filter(is_empty).count();
    let row_in_one_field = name.len() > 3 && loose(name).is_some_and(|cells| is_size(cells.len()));
    if fields.len() < 4 || !name.is_empty() && (empties == fields.len() || row_in_one_field) {
        return None;
    }
    let mut cells = Cells::default();
    let mut strays = 0;
    for field in fields {
        match cell(field) {
            Some(mark) => cells.marks.push(mark),
            None => {
                strays += 1;
                cells.push_stray(trim(field, " \""));
            }
        }
    }
    if strays * 2 >= fields.len() - empties && strays > 0 {
        return None;
    }
    let short = fields.len() - 1;
    cells.look.trailing =
        empties == 1 && is_empty(&fields[short]) && (is_size(short) || is_whole(short));
    if cells.look.trailing {
        cells.marks.pop();
    }
    cells.look.noted = fields.len() < before_notes;
    cells.look.fields = empties > 0;
    cells.look.empty = empties == fields.len();
    Some((cells, unquote(name)))
}

/// A row of tab-separated cells, however few.
pub fn tabbed(line: &str) -> Option<Vec<Mark>> {
    split(line, b'\t').into_iter().map(cell).collect()
}
