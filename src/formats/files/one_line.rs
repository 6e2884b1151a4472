//! Whole puzzles on one line, with a hash, a rating, a solution or a comment beside them.

use super::cell::{Cell, Row, is_whole, only};
use super::{found::Found, line, messages, names};

/// A 4×4 that has lost two cells.
const SHORTEST: usize = 14;
/// Nine places for each cell of a 9×9, which hold its candidates.
const CANDIDATES: usize = 729;

/// The words of a line that may be puzzles, whole or damaged.
pub fn long_words(text: &str, line: usize) -> Vec<Row> {
    let words = text.split(|each| " \t,;:|\"'`=&<>()[]{}#/\\".contains(each));
    let whole = with_spaces(text, line).filter(|row| row.len() > 25);
    match whole {
        Some(row) => vec![row],
        None => words.filter_map(|word| long_word(word, line)).collect(),
    }
}

pub fn long_word(word: &str, line: usize) -> Option<Row> {
    // Where zeros are the blanks, other marks at the ends belong to a sentence, a number or a formula.
    let is_mark = |edge| ".?*!=\"".contains(edge);
    let bare = word.trim_end_matches(".0").trim_matches(is_mark);
    let is_zeroed = bare.len() == 81 && only(bare, "0123456789");
    let word = if is_zeroed { bare } else { word };
    let word = Some(word).filter(|word| word.len() >= SHORTEST && line::filler(word).is_none())?;
    let row = with_spaces(word, line).or_else(|| line::cells(word, line));
    row.filter(|row| row.len() >= SHORTEST)
}

/// A puzzle or a row in which each blank is a space.
pub fn with_spaces(text: &str, line: usize) -> Option<Row> {
    let symbols = match text.len() {
        4 | 16 => " 1234",
        6 | 36 => " 123456",
        9 | 81 => " 123456789",
        256 | 625 if text.contains("  ") && text.contains(char::is_alphabetic) => {
            " 0123456789ABCDEFGHIJKLMNOPQRSTUVWXY"
        }
        _ => return None,
    };
    // A row of pencil marks may happen to be as long as a puzzle.
    let is_row =
        || text.len() > 16 && [0, text.len().isqrt()].contains(&text.split_whitespace().count());
    let fits = text.contains(' ') && only(text, symbols) && !is_row();
    fits.then(|| Row::new(text.chars().map(Cell::of_character), line))
}

pub fn is_puzzle(word: &Row) -> bool {
    is_whole(word.len()) && (word.len() > 16 || word.is_small()) || word.len() == CANDIDATES
}

/// Whether a line with the wrong number of cells is surely meant as a puzzle, and is no long number.
pub fn looks_like_puzzle(row: &Row) -> bool {
    let is_long = row.len() > 27 || row.len() >= SHORTEST && row.text.contains("..");
    let has_spaces = row.text.contains("  ") && row.text.contains('A');
    let has_blanks = row.count(Cell::is_written_blank) * 4 > row.len() || has_spaces;
    row.count(Cell::is_given) > 1 && (is_long && has_blanks || row.len().abs_diff(81) <= 3)
}

/// The puzzles among a line's long words. A solution is left out, and so is a shorter word.
pub fn puzzles(words: &[Row], name: Option<String>) -> Vec<Found> {
    let is_unsolved = |word: &&Row| word.count(Cell::is_given) < word.len();
    let mut wanted = Vec::from_iter(words.iter().filter(is_unsolved));
    wanted.retain(|word| is_puzzle(word) || looks_like_puzzle(word));
    let longest = wanted.iter().map(|word| word.len()).max().unwrap_or(0);
    wanted.retain(|word| word.len() * 4 > longest * 3);
    if wanted.is_empty() {
        wanted.extend(words.iter().max_by_key(|word| word.len()));
    }
    let named = |word| read(word).named(name.clone());
    wanted.into_iter().map(named).collect()
}

/// A row that is in no grid. It is plainly a puzzle if it has a puzzle's length or blanks.
pub fn alone(row: &Row, is_listed: bool) -> Found {
    let is_like_list = is_listed && row.len() == 16 && row.count(Cell::is_written_blank) > 3;
    let is_plain = is_puzzle(row) || looks_like_puzzle(row) || is_like_list;
    read(with_spaces(&row.text, row.line).as_ref().unwrap_or(row)).faint(!is_plain)
}

pub fn read(row: &Row) -> Found {
    match row.len() {
        CANDIDATES => messages::at("candidates", row.line).into(),
        _ => Found::of_rows(std::slice::from_ref(row)),
    }
}

/// The label before the puzzles of a line, or else the remark after them.
pub fn name(text: &str, words: &[Row]) -> Option<String> {
    let (before, _) = text.split_once(&words.iter().find(|word| is_puzzle(word))?.text)?;
    let (_, after) = text.rsplit_once(&words.iter().rfind(|word| is_puzzle(word))?.text)?;
    // These are signs of a link, markup or code, where only a comment names the puzzle.
    if before.contains(['=', '<', '(', '[', '/']) || before.starts_with(':') {
        return names::remark(after.split_once(" #").or(after.split_once(" //"))?.1);
    }
    let label = names::remark(before).filter(|label| label.matches(' ').count() < 8);
    label.or_else(|| names::remark(after))
}
