//! The first pass: what each line is.

use super::cells::{self, Cells, is_whole};
use super::literals::{self, Literal};
use super::open_sudoku::OpenSudoku;
use super::rows::read_row;
use super::sheet::{Gap, Sheet};
use super::text::{
    DIGITS, around, cut, has, has_any, head, is_one_of, only, opens, skip, skip_one, trim, words,
};
use super::{beside, faults, fields, frames, spaced};
use crate::parse::alphabet::Mark;

const MAX_LINE_BYTES: usize = 20_000;

/// A place in the text.
pub struct Cursor {
    pub offset: usize,
    pub line: usize,
}

impl Cursor {
    /// Moves over this many bytes of `rest`, or all of it, and returns them.
    pub fn take<'a>(&mut self, rest: &'a str, bytes: usize) -> &'a str {
        let taken = head(rest, bytes);
        self.offset += taken.len();
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        taken
    }

    /// Moves to the start of the next line, and returns the rest of this one.
    fn take_line<'a>(&mut self, text: &'a str) -> &'a str {
        let (line, _) = around(cut(text, self.offset).1, "\n");
        self.offset = text.len().min(self.offset + line.len() + 1);
        self.line += 1;
        line
    }
}

pub struct Lines {
    cursor: Cursor,
    literal: Option<Literal>,
    xml: Option<OpenSudoku>,
    /// The text has SudoCue's tags, such as `#A` for the author.
    tagged: bool,
    /// In an .sdk file with sections, whether this one is `[Puzzle]`.
    in_puzzle_section: Option<bool>,
    /// The line of the latest title, and that line if it may be the headings of columns.
    title_line: usize,
    headings: String,
    name_column: Option<usize>,
}

impl Lines {
    pub fn new(text: &str) -> Self {
        let start = head(text, 2000);
        let is_tag = |line: &&str| matches!(line.as_bytes(), [b'#', tag, next, ..] if b"ABCDLSU".contains(tag) && !next.is_ascii_lowercase());
        Self {
            cursor: Cursor { offset: 0, line: 1 },
            literal: None,
            xml: (has(start, "<opensudoku") || has(start, "<game ")).then(OpenSudoku::default),
            tagged: words(start, "\n").into_iter().filter(is_tag).count() > 1,
            in_puzzle_section: None,
            title_line: 0,
            headings: String::new(),
            name_column: None,
        }
    }

    pub fn offset(&self) -> usize {
        self.cursor.offset
    }

    /// Reads a line, a tag or a token. False at the end of the text.
    pub fn advance(&mut self, text: &str, sheet: &mut Sheet) -> bool {
        let rest = cut(text, self.cursor.offset).1;
        if let Some(literal) = &mut self.literal {
            if !literal.advance(rest, &mut self.cursor, sheet) {
                self.literal = None;
            }
        } else if rest.is_empty() {
            return false;
        } else if let Some(xml) = &mut self.xml {
            xml.advance(rest, &mut self.cursor, sheet);
        } else if self.in_puzzle_section != Some(false) && literals::starts(rest) {
            self.literal = Some(Literal::default());
        } else if let Some(rows) = self.spaced_block(rest, sheet) {
            for row in rows {
                sheet.push(Cells::of(row), self.cursor.line);
                self.cursor.take_line(text);
            }
            self.title_line = self.cursor.line - 1;
        } else {
            let number = self.cursor.line;
            let line = self.cursor.take_line(text);
            self.read(line, number, line.len() + 1 >= text.len(), sheet);
        }
        true
    }

    fn spaced_block(&self, rest: &str, sheet: &Sheet) -> Option<Vec<Vec<Mark>>> {
        let may_start = sheet.after_gap()
            || self.title_line + 1 == self.cursor.line
            || sheet
                .rows
                .last()
                .is_some_and(|row| row.look.upright && row.len() == 1);
        (may_start && self.in_puzzle_section != Some(false))
            .then(|| spaced::block(head(rest, 2200)))?
    }

    fn read(&mut self, mut line: &str, number: usize, alone: bool, sheet: &mut Sheet) {
        // A grid may be quoted in a message.
        while opens(line, ">") {
            line = skip_one(skip(line, ">"), " ");
        }
        let bare = trim(line, " \t");
        let section = bare
            .strip_prefix('[')
            .and_then(|rest| rest.strip_suffix(']'));
        if let Some(section) = section
            .filter(|name| is_one_of(name, "puzzle state solution pencilmarks colours colors"))
        {
            let puzzle = is_one_of(section, "puzzle");
            self.in_puzzle_section = self
                .in_puzzle_section
                .map(|_| puzzle)
                .or(puzzle.then_some(true));
            return sheet.widen_gap(Gap::WALL);
        }
        if self.in_puzzle_section == Some(false) {
            // The player's progress and notes.
        } else if line.len() > MAX_LINE_BYTES {
            sheet.refuse(faults::line_too_long(MAX_LINE_BYTES, number));
        } else if bare.is_empty() && !has(line, "\t\t\t") {
            sheet.blank_line();
        } else if let Some(comment) = comment(bare) {
            let text = match comment.strip_prefix('D') {
                _ if !self.tagged => comment,
                description => description.unwrap_or(""),
            };
            self.note_title(text, number, sheet);
            sheet.blank_line();
        } else if !self.read_cells(line, number, alone, sheet) {
            let first_word = words(bare, " \t:=,[]").first().copied().unwrap_or("");
            if is_one_of(first_word, "cage cages") {
                return sheet.refuse(faults::killer(number));
            }
            if line.len() > 100 && has(line, "  ") && only(line, spaced::WIDE) {
                return sheet.refuse(faults::cell_count(line.len(), number));
            }
            // Cells with a remark after them are no title, however few are left.
            if first_word.len() > 6 && has(first_word, "..") && only(first_word, ".123456789") {
                read_row(first_word, number, sheet);
                return;
            }
            sheet.widen_gap(Gap::WALL);
            sheet.starred = false;
            self.headings = bare.into();
            self.note_title(&title(bare), number, sheet);
        }
    }

    /// Of several lines of text in a row, the first is the title.
    fn note_title(&mut self, title: &str, number: usize, sheet: &mut Sheet) {
        let title = trim(title, " \t#*/");
        if !title.is_empty() && (sheet.title().is_empty() || self.title_line + 1 < number) {
            sheet.set_title(title);
        }
        self.title_line = number;
    }

    fn read_cells(&mut self, line: &str, number: usize, alone: bool, sheet: &mut Sheet) -> bool {
        if let Some(marks) = spaced::line(line, alone) {
            sheet.push(Cells::of(marks), number);
            return true;
        }
        let found = beside::puzzles(line);
        let Some((word, first)) = found.first() else {
            return read_row(line, number, sheet);
        };
        // A puzzle may also be written in several long words.
        let in_pieces = !is_whole(first.len()) || first.len() == 16;
        if frames::rule(line).is_some()
            || in_pieces && cells::loose(line).is_some_and(|cells| is_whole(cells.len()))
        {
            return read_row(line, number, sheet);
        }
        let separator = beside::separator(line, word);
        let headings = std::mem::take(&mut self.headings);
        if let Some(separator) =
            separator.filter(|separator| headings.as_bytes().contains(separator))
        {
            self.name_column = Some(beside::name_column(&headings, separator));
            sheet.set_title("");
        }
        let name = match (self.name_column, separator) {
            (Some(column), Some(separator)) => {
                fields::unquote(fields::split(line, separator).get(column).unwrap_or(&""))
            }
            _ => beside::name(line, &found, separator),
        };
        if !name.is_empty() && !is_one_of(&name, "puzzle sudoku") {
            sheet.set_title(&name);
        }
        for (index, (_, mut cells)) in found.into_iter().enumerate() {
            cells.look.beside = index > 0;
            sheet.push(cells, number);
        }
        true
    }
}

/// The text of a line that is all comment. `#1` may be the number of a puzzle that follows it.
pub fn comment(bare: &str) -> Option<&str> {
    let text = bare
        .strip_prefix("//")
        .or_else(|| opens(bare, "#%").then(|| cut(bare, 1).1))?;
    let numbered = opens(text, DIGITS)
        && beside::puzzles(text)
            .first()
            .is_some_and(|(word, _)| !text.starts_with(word));
    (!numbered).then_some(text)
}

/// The name in a line of text. Code and the labels of columns have none.
fn title(bare: &str) -> String {
    let words = words(bare, " \t,;|");
    let labels = words.len() >= 4
        && words
            .iter()
            .skip(1)
            .all(|word| word.as_bytes().last().is_some_and(u8::is_ascii_digit));
    if labels
        || has_any(bare, "{}`")
        || has(bare, " = ") && !bare.starts_with('=')
        || bare.starts_with("sep=")
    {
        return String::new();
    }
    fields::unquote(trim(bare, " \t,;:|"))
}
