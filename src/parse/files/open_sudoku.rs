//! OpenSudoku's XML: a `<game>` for each puzzle, under the name of its collection or folder.

use super::cells::{self, Cells, is_whole};
use super::faults;
use super::lines::Cursor;
use super::sheet::{Gap, Sheet};
use super::text::{around, find, has, head, replace, split, trim};

const MAX_TAG_BYTES: usize = 20_000;

#[derive(Default)]
pub struct OpenSudoku {
    name: String,
}

impl OpenSudoku {
    /// Reads one tag, with the text that follows it.
    pub fn advance(&mut self, rest: &str, cursor: &mut Cursor, sheet: &mut Sheet) {
        if rest.starts_with("<!--") {
            cursor.take(rest, find(rest, "-->").unwrap_or(rest.len()));
            return;
        }
        let line = cursor.line;
        let start = head(rest, MAX_TAG_BYTES);
        let next = start.bytes().skip(1).position(|byte| byte == b'<');
        let tag = cursor.take(rest, next.map_or(start.len(), |index| index + 1));
        if let Some(name) = tag.strip_prefix("<name>") {
            self.name = unescape(trim(name, " \t\n"));
        } else if tag.starts_with("<folder") {
            self.name = attribute(tag, "name").unwrap_or_default();
        } else if tag.starts_with("<game") && !tag.starts_with("<games") || has(tag, " data=") {
            match attribute(tag, "data").and_then(|data| givens(&data)) {
                None => sheet.refuse(faults::bad_game(line)),
                Some(cells) if !is_whole(cells.len()) => {
                    sheet.refuse(faults::cell_count(cells.len(), line))
                }
                Some(cells) => {
                    sheet.widen_gap(Gap::WALL);
                    sheet.set_title(attribute(tag, "name").as_ref().unwrap_or(&self.name));
                    sheet.push(cells, line);
                }
            }
        }
    }
}

/// A saved game has `value|notes|editable|` for each cell. The givens are those not editable.
fn givens(data: &str) -> Option<Cells> {
    let Some(saved) = data.strip_prefix("version:") else {
        return cells::loose(&replace(data, "\n", ""));
    };
    let fields = split(trim(saved, " ").get(1..)?, "|");
    let mut marks = Vec::new();
    for cell in fields.chunks_exact(3) {
        marks.push(cells::cell(if cell[2] == "0" {
            trim(cell[0], " \n")
        } else {
            ""
        })?);
    }
    Some(Cells::of(marks))
}

fn attribute(tag: &str, name: &str) -> Option<String> {
    let mut rest = tag;
    loop {
        let (key, quoted) = around(rest, "=");
        let (quote, inside) = trim(quoted, " \t\n").split_at_checked(1)?;
        let (value, after) = has(inside, quote).then(|| around(inside, quote))?;
        if split(trim(key, " "), " \t\n").last() == Some(&name) {
            return Some(unescape(value));
        }
        rest = after;
    }
}

fn unescape(text: &str) -> String {
    let mut plain = String::new();
    for (index, piece) in split(text, "&").into_iter().enumerate() {
        let (name, after) = around(piece, ";");
        let escaped = entity(name).filter(|_| index > 0);
        plain.extend(escaped.or((index > 0).then_some('&')));
        plain.push_str(if escaped.is_some() { after } else { piece });
    }
    plain
}

fn entity(name: &str) -> Option<char> {
    match name {
        "amp" => Some('&'),
        "lt" => Some('<'),
        "gt" => Some('>'),
        "quot" => Some('"'),
        "apos" => Some('\''),
        _ => {
            let digits = name.strip_prefix('#').filter(|digits| digits.len() < 8)?;
            let (digits, radix) = digits
                .strip_prefix('x')
                .map_or((digits, 10), |hex| (hex, 16));
            let code = digits
                .chars()
                .try_fold(0, |sum, digit| Some(sum * radix + digit.to_digit(radix)?));
            char::from_u32(code?)
        }
    }
}
