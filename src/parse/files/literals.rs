//! JSON, and arrays in programs: each innermost list of cells is a row, and so is each string of them.

use super::cells::{self, Cells, are_small, cell};
use super::lines::{Cursor, comment};
use super::rows::read_row;
use super::sheet::{Gap, Sheet};
use super::text::{
    around, cut, find, has, has_any, head, is_one_of, number, opens, replace, trim, until, words,
};
use super::{beside, faults, spaced};
use crate::parse::alphabet::Mark;

const OPENERS: &str = "[{(";
const ENDS_WORD: &str = " \t\n[]{}(),;:=\"'#/";
const MAX_DEPTH: usize = 64;
const MAX_STRING_BYTES: usize = 20_000;

/// Whether the first line opens a list of strings, or of four cells or more.
pub fn starts(text: &str) -> bool {
    let text = head(text, 1000);
    let line = around(text, "\n").0;
    if !has_any(line, OPENERS) {
        return false;
    }
    let before = until(line, OPENERS);
    if comment(trim(before, " \t")).is_some()
        || has(before, " #")
        || !beside::puzzles(before).is_empty()
    {
        return false;
    }
    let opens_list = |rest: &str| {
        let rest = trim(rest, " \t\n[{(");
        let list = until(rest, "]})");
        let values = words(head(list, 200), " \t\n,");
        let string = opens(rest, "\"'") && !rest.starts_with("\"\"\"");
        string || values.len() >= 4 && values[..4].iter().all(|value| value_of(value).is_some())
    };
    let openers = line
        .bytes()
        .enumerate()
        .filter(|(_, byte)| OPENERS.as_bytes().contains(byte));
    openers
        .take(8)
        .any(|(index, _)| opens_list(cut(text, index).1))
}

/// NumPy prints a whole number as `5.`.
fn value_of(word: &str) -> Option<Mark> {
    cell(word).or_else(|| cell(word.strip_suffix('.')?))
}

/// An open bracket.
struct Group {
    first_row: usize,
    name: String,
    /// It holds a solution, or something else that is no puzzle.
    skipped: bool,
}

#[derive(Default)]
pub struct Literal {
    groups: Vec<Group>,
    /// Brackets open beyond `MAX_DEPTH`.
    deeper: usize,
    list: Cells,
    list_line: usize,
    strays: usize,
    /// The key of the value to come.
    key: Option<String>,
}

impl Literal {
    /// Reads one token. False at the end of a line with no bracket open.
    pub fn advance(&mut self, rest: &str, cursor: &mut Cursor, sheet: &mut Sheet) -> bool {
        let line = cursor.line;
        let up_to = |end: &str| find(rest, end).unwrap_or(rest.len());
        let length = match rest.as_bytes() {
            [] => {
                self.end_list(sheet);
                if let (Some(last), Some(_)) = (sheet.rows.last_mut(), self.groups.last()) {
                    // The text is cut off, so its last list may be what is left of a grid.
                    last.look.code = false;
                }
                return false;
            }
            [b'\n', ..] if self.groups.is_empty() => {
                self.end_list(sheet);
                cursor.take(rest, 1);
                return false;
            }
            [b'#', ..] | [b'/', b'/', ..] => up_to("\n"),
            [b'/', b'*', ..] => up_to("*/") + 2,
            [quote @ (b'"' | b'\''), ..] => {
                let (text, length) = string(rest, *quote);
                self.word(&text, cut(rest, length).1, line, sheet);
                length
            }
            [byte, ..] if ENDS_WORD.as_bytes().contains(byte) => {
                self.punctuation(*byte, sheet);
                1
            }
            _ => {
                let length = until(head(rest, MAX_STRING_BYTES), ENDS_WORD).len();
                self.word(cut(rest, length).0, cut(rest, length).1, line, sheet);
                length
            }
        };
        cursor.take(rest, length);
        true
    }

    fn punctuation(&mut self, byte: u8, sheet: &mut Sheet) {
        match byte {
            b'[' | b'{' | b'(' if self.groups.len() == MAX_DEPTH => self.deeper += 1,
            b'[' | b'{' | b'(' => {
                self.end_list(sheet);
                self.groups.push(Group {
                    first_row: sheet.rows.len(),
                    name: String::new(),
                    skipped: self.is_skipping(),
                });
                self.key = None;
            }
            b']' | b'}' | b')' if self.deeper > 0 => self.deeper -= 1,
            b']' | b'}' | b')' => {
                self.end_list(sheet);
                self.key = None;
                if let Some(group) = self.groups.pop() {
                    wall_off(group.first_row, sheet);
                    sheet.name_row(group.first_row, &group.name);
                }
            }
            b';' => self.end_list(sheet),
            b',' => self.key = None,
            _ => {}
        }
    }

    fn is_skipping(&self) -> bool {
        // Only the start of a key counts, as in `solvedBoard` and `solution_grid`.
        let answer = |key: &String| is_one_of(head(key, 6), "soluti solved answer symbol cages");
        self.key.as_ref().is_some_and(answer)
            || self.groups.last().is_some_and(|group| group.skipped)
    }

    /// A string or a bare word: a key, a name, a cell, or one or more rows.
    fn word(&mut self, text: &str, after: &str, line: usize, sheet: &mut Sheet) {
        if head(after, 8).trim_ascii_start().starts_with(':') {
            if is_one_of(text, "cages killercages")
                && !trim(head(after, 12), " :").starts_with("[]")
            {
                sheet.refuse(faults::killer(line));
            }
            self.key = Some(text.into());
        } else if self.is_skipping() {
            // A solution is not another puzzle.
        } else if let Some(key) = &self.key {
            let rows = || cells::loose(&replace(text, "\n", ""));
            match self.groups.last_mut() {
                Some(group) if is_one_of(key, "name title") => group.name = text.into(),
                // Dates, hashes and ids are strings of digits too.
                _ if rows().is_some_and(|cells| {
                    cells.len() > 20
                        || cells.len() > 13 && (are_small(&cells.marks) || has(text, ".."))
                }) =>
                {
                    read_rows(text, line, sheet);
                }
                _ => {}
            }
        } else if let Some(mark) = value_of(text) {
            self.list.marks.push(mark);
        } else if text.len() < 4
            || number(text).is_some() && !after.is_empty() && self.list.len() > 0
            || !read_rows(text, line, sheet)
        {
            self.strays += 1;
            self.list.push_stray(text);
        }
        if self.list.len() <= 1 {
            self.list_line = line;
        }
    }

    fn end_list(&mut self, sheet: &mut Sheet) {
        let mut list = std::mem::take(&mut self.list);
        if list.len() >= 4 && std::mem::take(&mut self.strays) * 2 < list.len() {
            list.look.code = true;
            sheet.push(list, self.list_line);
        }
        self.strays = 0;
    }
}

fn read_rows(text: &str, line: usize, sheet: &mut Sheet) -> bool {
    let first = sheet.rows.len();
    for row in words(text, "\n") {
        let marks = spaced::line(row, false).or_else(|| spaced::row(row));
        match marks {
            Some(marks) => sheet.push(Cells::of(marks), line),
            None => _ = read_row(row, line, sheet),
        }
    }
    for row in &mut sheet.rows[first..] {
        row.look.code = true;
    }
    wall_off(first, sheet);
    sheet.rows.len() > first
}

/// Rows that share a bracket or a string are a grid of their own.
fn wall_off(first: usize, sheet: &mut Sheet) {
    if sheet.rows.len() > first + 1 {
        sheet.rows[first].gap = Gap::WALL;
        sheet.widen_gap(Gap::WALL);
    }
}

/// The string that starts the text, and the bytes that it takes. It ends with its line at the latest.
fn string(text: &str, quote: u8) -> (String, usize) {
    let text = head(text, MAX_STRING_BYTES);
    let mut value = String::new();
    let mut high_surrogate = 0;
    let mut characters = cut(text, 1).1.chars();
    loop {
        let rest = characters.as_str();
        match characters.next() {
            None | Some('\n') => return (value, text.len() - rest.len()),
            Some(end) if end == char::from(quote) => return (value, text.len() - rest.len() + 1),
            Some('\\') => match characters.next() {
                Some('n' | 'r') => value.push('\n'),
                Some('t') => value.push('\t'),
                Some('u') => {
                    let digits = characters.by_ref().take(4);
                    let unit =
                        digits.fold(0, |sum, digit| sum * 16 + digit.to_digit(16).unwrap_or(0));
                    match unit {
                        0xd800..=0xdbff => high_surrogate = unit & 0x3ff,
                        0xdc00..=0xdfff => value.extend(char::from_u32(
                            0x10000 + (high_surrogate << 10 | unit & 0x3ff),
                        )),
                        _ => value.extend(char::from_u32(unit)),
                    }
                }
                other => value.extend(other),
            },
            Some(character) => value.push(character),
        }
    }
}
