//! One line of text as a row of cells, or as a rule.

use itertools::Itertools;
use lazy_regex::{regex, regex_is_match};

use super::cell::{BARS, Cell, Row, count, is_whole, only};
use super::names;

const SEPARATORS: &str = " \t\n|!:,;\"'`\\/";
/// The characters that draw rules and also serve as blanks.
pub const FILLERS: &str = "-*_–—−";

/// Whether the line is drawn with something that is never a blank, such as `+---+`.
pub fn is_certain_rule(line: &str) -> bool {
    let parts = ["--", "––", "——", ":-", "-:", "=", "+", "~"];
    let is_drawn = only(line, " \t|!-–—−=+*_.,:'`~#/\\") || regex_is_match!("^o[-o]+o$", line);
    is_drawn && filler(line).is_none() && parts.iter().any(|part| line.contains(part))
}

/// The one character of a line such as `- - - -`, which may be a rule or an empty row.
pub fn filler(line: &str) -> Option<char> {
    let mut drawn = line.chars().filter(|each| !" \t|!".contains(*each));
    (drawn.all_equal_value().ok()).filter(|&one| FILLERS.contains(one))
}

/// Rows with a bar after every cell, as in Markdown, are records like those of a spreadsheet.
pub fn split_at_bars(rows: &mut [Row]) {
    let left = usize::from(rows.iter().all(|row| row.text.trim().starts_with(BARS)));
    let right = usize::from(rows.iter().all(|row| row.text.trim().ends_with(BARS)));
    let record = |row: &Row| {
        let text = row.text.replace("|| ", "| ");
        let parts = text.split(BARS).dropping(left).dropping_back(right);
        let has_boxes = parts.clone().any(|part| part.trim().contains(' '));
        Some(Row::new(parts.map(Cell::of_word), row.line)).filter(|row| row.len() > 3 && !has_boxes)
    };
    let records: Option<Vec<Row>> = rows.iter().map(record).collect();
    let records = records.filter(|all| count(all, Cell::is_text) * 4 <= count(all, |_| true));
    for (row, record) in rows.iter_mut().zip(records.unwrap_or_default()) {
        (row.cells, row.text) = (record.cells, String::new());
    }
}

/// The row in a line, perhaps after a label and before a remark. It may hold a few faulty cells.
pub fn row(line: &str, number: usize) -> Option<Row> {
    // `Row 1`, `1)`, `[code]` or `grid = """`.
    let label = regex!(
        r#"^[ |"]*(?i:row|r) ?\d+(: ?)?|^.{0,60}?[:)=\]>](\[\w+\]|<\w+>)*(.{0,20}?("""|'''|`))?"#
    );
    // A comment, markup, the end of a call, or words.
    let remark = regex!(r"([#<(\[)\]←%]|//).*|\s(?i:[a-wyz][a-z]).*");
    let whole = cells(line, number);
    let is_clean = whole.iter().any(|row| row.count(Cell::is_text) == 0);
    if is_clean || !line.contains(|each: char| each.is_ascii_digit() || "._|".contains(each)) {
        return whole;
    }
    let before_remark = |text: &str| {
        let (text, after) = text.split_at(remark.find(text).map_or(text.len(), |at| at.start()));
        let least = if after.starts_with(' ') { 6 } else { 4 };
        let mut row = cells(text, number).filter(|_| text.len() >= least)?;
        row.name = names::remark(after).filter(|_| is_whole(row.len()));
        Some(row)
    };
    let labelled = label
        .find(line)
        .and_then(|label| before_remark(&line[label.end()..]));
    labelled.or_else(|| before_remark(line)).or(whole)
}

/// A cell to each word if that works, or else to each character. None if the text is words.
pub fn cells(text: &str, line: usize) -> Option<Row> {
    let mut text = text.to_owned();
    if text.matches('[').count() >= 4 && !text.contains(',') {
        text = regex!(r"\] ?\[|[\[\]]").replace_all(&text, "|").into();
    }
    let words = text.split(|each| SEPARATORS.contains(each));
    // Most lines of a large collection are only digits and dots.
    let cells = if text.len() >= 9 && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.')) {
        Vec::from_iter(text.chars().map(Cell::of_character))
    } else {
        let words = Vec::from_iter(words.filter(|word| !only(word, "+")));
        by_word(&words).or_else(|| by_character(&words, &text))?
    };
    let row = Row::new(cells, line);
    (!row.cells.is_empty() || text.contains('|')).then_some(Row { text, ..row })
}

fn by_word(words: &[&str]) -> Option<Vec<Cell>> {
    let cell = |word: &&str| match Cell::of_word(word) {
        Cell::Text(_) if word.chars().count() > 2 => None,
        Cell::Candidates if word.bytes().any(|digit| digit & 15 > words.len() as u8) => None,
        cell => Some(cell),
    };
    let cells: Vec<Cell> = words.iter().map(cell).collect::<Option<_>>()?;
    let faulty = cells.iter().filter(|cell| cell.is_text()).count();
    // A few longer words are the boxes of a row, but a word alone may be one cell, such as `12`.
    let is_box = |word: &&str| word.len() > 1 && *word != "-1";
    let are_boxes = matches!(words.len(), 2 | 3) && words.iter().any(is_box);
    (!are_boxes && faulty * 4 <= cells.len()).then_some(cells)
}

fn by_character(words: &[&str], text: &str) -> Option<Vec<Cell>> {
    let joined = words.concat().replace('+', "");
    let count = joined.chars().count();
    let has = |wanted: fn(&u8) -> bool| joined.bytes().any(|byte| wanted(&byte) && byte != b'x');
    let is_even = words.iter().map(|word| word.len()).all_equal();
    // Letters are symbols if they are in one case, and do not look like words.
    let last_letter = match (has(u8::is_ascii_lowercase), count) {
        (true, _) if has(u8::is_ascii_uppercase) || !is_even => 0,
        (_, 14..=27 | 100..) => 25,
        (false, _) if text.contains("  ") || (14..28).contains(&text.len()) => 25,
        _ if joined.contains(|digit| ('1'..='9').contains(&digit)) => 0,
        _ => count.min(9) as u8,
    };
    let is_foreign = |each: char| {
        each.is_ascii_alphabetic() && !"xX".contains(each) && each as u8 & 31 > last_letter
    };
    let cell = |each| match is_foreign(each) {
        true => Cell::Text(each.to_string().into()),
        false => Cell::of_character(each),
    };
    let cells = Vec::from_iter(joined.chars().map(cell));
    let faulty = || cells.iter().filter(|cell| cell.is_text());
    // Copies of one character among digits are an unknown kind of blank, such as O or @.
    let is_unknown_blank = matches!(count, 9 | 81) && faulty().all_equal();
    let is_like_row = count >= 4 || text.contains('|') || count > 1 && text.contains("  ");
    let allowed = (count / 8).max(usize::from(is_like_row));
    // Simple Sudoku logs its moves under the grid.
    let is_move = count < 14 && regex_is_match!(r"^[IE](\d{3,7}|\d{9,})$", text);
    (!is_move && (faulty().count() <= allowed || is_unknown_blank)).then_some(cells)
}
