//! CSV and spreadsheets: a cell in each field, or a whole puzzle in one field of each record.

use csv::{ReaderBuilder, StringRecord};
use lazy_regex::regex_is_match;

use super::cell::{Cell, Row, is_whole};
use super::found::{Batches, line_counter};
use super::text::{Reader, comment, read_each};
use super::{names, one_line};

const NAME_HEADINGS: [&str; 6] = ["name", "title", "label", "comment", "description", "id"];

/// The separator that makes the most records of cells or of puzzles, if any does.
pub fn separator(sample: &str) -> Option<char> {
    let is_telling = |(fields, raw, _): &(StringRecord, &str, usize)| {
        let is_row = fields.len() >= 4 && !raw.contains('|') && row_of(fields, 0).is_some();
        is_row || fields.len() > 1 && !puzzles_in(fields, 0).is_empty()
    };
    let score = |each| records(sample, each).take(200).filter(is_telling).count();
    let present = ";,\t".chars().filter(|&each| sample.contains(each));
    let (score, best) = present.map(|each| (score(each), each)).max()?;
    (score > 0).then_some(best)
}

/// Each record, with its text and its line.
fn records(text: &str, separator: char) -> impl Iterator<Item = (StringRecord, &str, usize)> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator as u8).has_headers(false);
    let mut reader = builder.flexible(true).from_reader(text.as_bytes());
    let mut line_at = line_counter(text);
    std::iter::from_fn(move || {
        let (start, mut fields) = (reader.position().byte() as usize, StringRecord::new());
        reader.read_record(&mut fields).ok().filter(|&more| more)?;
        let end = reader.position().byte() as usize;
        let raw = text[start..end].trim_start_matches('\n');
        Some((fields, raw, line_at(end - raw.len())))
    })
}

/// What is no record is read as plain text.
pub fn read(text: &str, separator: char) -> Batches<'_> {
    let (all, mut next_line) = (records(text, separator), 1);
    read_each(all, move |reader, (fields, raw, line)| {
        (next_line..line).for_each(|blank| reader.line("", blank));
        next_line = line + raw.lines().count();
        let is_record = (fields.len() > 1 || raw.starts_with('"')) && comment(raw.trim()).is_none();
        if !is_record || !reader.record(&fields, line) {
            (raw.lines().zip(line..)).for_each(|(text, line)| reader.line(text, line));
        }
    })
}

impl Reader {
    /// False if the fields are not cells, puzzles, a title, headings or totals.
    pub fn record(&mut self, fields: &StringRecord, line: usize) -> bool {
        let filled = Vec::from_iter(fields.iter().filter(|field| !field.trim().is_empty()));
        let puzzles = puzzles_in(fields, line);
        let is_heading = |field: &&str| regex_is_match!(r"^\s*[A-Za-z].{0,40}$", field);
        if filled.len() > 1 && ["total", "sum"].contains(&filled[0].trim().to_lowercase().as_str())
        {
            self.end_block();
        } else if !puzzles.is_empty() {
            self.title.take_if(|_| !self.headings.is_empty());
            let name = name(fields, &self.headings);
            self.add_puzzles(one_line::puzzles(&puzzles, name), line);
        } else if let Some(row) = row_of(fields, line) {
            self.add_row(row);
        } else if let [text] = filled[..] {
            // A title, or a row of a grid that is written in one column.
            self.line(&text.replace('\n', " "), line);
        } else if filled.iter().all(is_heading) {
            self.headings = Vec::from_iter(fields.iter().map(|field| field.trim().to_lowercase()));
            self.end_block();
        } else {
            return false;
        }
        true
    }
}

/// The field under a heading such as `name`. With no headings, the first that is text.
fn name(fields: &StringRecord, headings: &[String]) -> Option<String> {
    if headings.is_empty() {
        let is_other =
            |field: &&str| one_line::long_word(field, 0).is_none_or(|row| !is_whole(row.len()));
        return fields.iter().filter(is_other).find_map(names::remark);
    }
    let column = |name| headings.iter().position(|heading| heading == name);
    names::tidy(fields.get(NAME_HEADINGS.into_iter().find_map(column)?)?)
}

/// The fields that are puzzles, whole or damaged, with any solutions.
fn puzzles_in(fields: &StringRecord, line: usize) -> Vec<Row> {
    let is_damaged = |word: &Row| one_line::looks_like_puzzle(word) && !word.text.contains(' ');
    let long_word = |field| one_line::long_word(field, line);
    let words = fields.iter().filter_map(long_word);
    Vec::from_iter(words.filter(|word| one_line::is_puzzle(word) || is_damaged(word)))
}

/// None if the fields are mostly text.
fn row_of(fields: &StringRecord, line: usize) -> Option<Row> {
    let mut row = Row::new(fields.iter().map(Cell::of_word), line);
    let (texts, cells) = (row.count(Cell::is_text), row.count(Cell::is_mark));
    // In an empty row, a text may be its label, or a note beside the grid.
    let is_aside = |at: usize| at > 4 || regex_is_match!(r"^(?i)(r|row) ?\d+$", &fields[at]);
    let is_beside = |at| texts == 1 && row.len() > 4 && (cells > 0 || is_aside(at));
    let first_text = row.iter().position(Cell::is_text);
    let is_row = texts < cells || first_text.is_none_or(is_beside);
    // A puzzle with a cell in each field may have a name or a last separator beside it.
    if row.len() > 36 && !is_whole(row.len()) && (1..=3).any(|extra| is_whole(row.len() - extra)) {
        row.name = first_text.and_then(|index| names::remark(&fields[index]));
        row.cells.drain(..usize::from(first_text == Some(0)));
        while !is_whole(row.len()) && row.cells.pop_if(|cell| !cell.is_mark()).is_some() {}
    }
    is_row.then_some(row)
}
