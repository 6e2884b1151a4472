//! The cells in a stretch of text, and whether it is cells at all or only words.

use super::text::{around, cut, has, head, is_one_of, number, only, trim, words};
use crate::grid::Shape;
use crate::parse::alphabet::Mark;

/// Stands for three or more pencil marks in one cell.
pub const SEVERAL: Mark = Mark::Number(199);

/// How a row was written.
#[derive(Clone, Copy, Default)]
pub struct Look {
    /// In fields, as from a spreadsheet, so that empty ones at its ends may be margin.
    pub fields: bool,
    /// It ended in a separator, which was not counted as a cell.
    pub trailing: bool,
    /// Nothing is written in it, so it may be margin.
    pub empty: bool,
    /// It is all `filler`, so it may be a rule.
    pub rule: bool,
    /// The `-`, `*` or `_` in it, if any.
    pub filler: u8,
    pub barred: bool,
    /// Between its bars, blanks are written out.
    pub dotted: bool,
    /// Between its bars, places with nothing in them were taken for blanks.
    pub gapped: bool,
    /// In Simple Sudoku's frame, which has stars for corners.
    pub starred: bool,
    /// One cell to a line.
    pub upright: bool,
    /// An array or a string in a program, where not every list is a puzzle.
    pub code: bool,
    /// A field of text was left out of it, so it may be shorter than the others.
    pub noted: bool,
    /// It follows a puzzle on the same line.
    pub beside: bool,
}

#[derive(Default)]
pub struct Cells {
    pub marks: Vec<Mark>,
    /// The first thing in it that is no cell.
    pub stray: Option<String>,
    pub look: Look,
}

impl Cells {
    pub fn of(marks: Vec<Mark>) -> Self {
        Self {
            marks,
            ..Self::default()
        }
    }

    pub fn len(&self) -> usize {
        self.marks.len()
    }

    pub fn push_stray(&mut self, text: &str) {
        self.marks.push(Mark::Blank);
        self.stray.get_or_insert_with(|| head(text, 20).into());
    }
}

#[inline(never)]
pub fn is_size(count: usize) -> bool {
    Shape::of_size(count).is_some()
}

#[inline(never)]
pub fn is_whole(count: usize) -> bool {
    Shape::of_cell_count(count).is_some()
}

/// Whether the mark is a blank in most alphabets.
pub fn is_open(mark: Mark) -> bool {
    mark.value() == 0 || mark.is_x()
}

#[inline(never)]
pub fn any_open(marks: &[Mark]) -> bool {
    marks.iter().any(|&mark| is_open(mark))
}

/// Whether the marks could all be those of a 4×4.
pub fn are_small(marks: &[Mark]) -> bool {
    let small =
        |mark: &Mark| matches!(mark, Mark::Number(1..=4) | Mark::Letter(b'A'..=b'D' | b'a'..=b'd'));
    marks.iter().all(|mark| is_open(*mark) || small(mark))
}

fn mark_of(character: char) -> Option<Mark> {
    match character {
        '·' | '•' | '–' | '—' | '−' | '□' | '・' => Some(Mark::Blank),
        _ => Mark::of(character),
    }
}

/// A word that is one cell: `5`, `12`, `5.0`, `**5**`, `__`, `-1`, `null`, or nothing.
pub fn cell(word: &str) -> Option<Mark> {
    let mut word = trim(word, " \"'`\\");
    for (open, close) in [("“", "”"), ("‘", "’")] {
        if word.starts_with(open) && word.ends_with(close) {
            word = around(cut(word, open.len()).1, close).0;
        }
    }
    if word.len() == 5 && word.starts_with("**") && word.ends_with("**") {
        word = trim(word, "*");
    }
    let mut characters = word.chars();
    if let (Some(only), None) = (characters.next(), characters.next()) {
        return mark_of(only);
    }
    let whole_part = match around(word, ".0") {
        (whole_part, fraction) if only(fraction, "0e+") => whole_part,
        _ => word,
    };
    match number(whole_part) {
        Some(number) if whole_part.len() <= 2 => Some(Mark::Number(number as u8)),
        _ => is_one_of(
            word,
            " -1 -1.0 __ .. -- ** ?? xx null none nil nan na &nbsp;",
        )
        .then_some(Mark::Blank),
    }
}

/// A cell, or the pencil marks of one in a row of `count`.
pub fn cell_or_marks(word: &str, count: usize) -> Option<Mark> {
    let rising = word.as_bytes().is_sorted_by(|one, next| one < next);
    cell(word).or((rising && only(word, head("123456789", count))).then_some(SEVERAL))
}

/// The cells of a text with no empty ones: a cell to each word if that works, or else to each character.
pub fn loose(text: &str) -> Option<Cells> {
    // In a short text, a slash is more likely part of a date than the end of a row. A plus may be an exponent's.
    let gaps = "/ \t|,;\"'`[]{}\\+";
    let gaps = head(gaps, gaps.len() - usize::from(has(text, "0e+00")));
    let words = words(text, cut(gaps, usize::from(text.len() < 19)).1);
    let mut words = &words[..];
    // A whole puzzle, spaced out, may have a remark after it.
    while let [rest @ .., last] = words
        && rest.len() >= 81
        && last.len() > 2
        && cell_or_marks(last, 9).is_none()
    {
        words = rest;
    }
    let mut cells = by_word(words).or_else(|| by_character(words))?;
    let filler = text.bytes().find(|byte| b"-*_".contains(byte));
    cells.look.filler = filler.unwrap_or(0);
    Some(cells)
}

fn by_word(words: &[&str]) -> Option<Cells> {
    let count = words.len();
    let mut cells = Cells::default();
    let mut strays = 0;
    for word in words {
        match cell_or_marks(word, count) {
            Some(mark) => cells.marks.push(mark),
            None if word.chars().count() == 1 => {
                strays += 1;
                cells.push_stray(word);
            }
            None => return None,
        }
    }
    (count >= 4 && strays * 4 <= count).then_some(cells)
}

fn by_character(words: &[&str]) -> Option<Cells> {
    let mut cells = Cells::default();
    let (mut strays, mut digits, mut open) = (0, 0, 0);
    let mut letters = Vec::new();
    // What the text has besides the digits 1-9, and how often that changes.
    let (mut other, mut changes) = ('=', 0);
    for word in words {
        for character in word.chars() {
            if !matches!(character, '1'..='9') && character != other {
                (other, changes) = (character, changes + 1);
            }
            let Some(mark) = mark_of(character) else {
                strays += 1;
                cells.push_stray(character.encode_utf8(&mut [0; 4]));
                continue;
            };
            match mark {
                _ if is_open(mark) => open += 1,
                Mark::Letter(letter) => letters.push(letter),
                _ => digits += 1,
            }
            cells.marks.push(mark);
        }
    }
    let count = cells.len();
    // Digits among copies of one character are a puzzle with an unknown blank, which is no title.
    if changes == 1 && digits > 0 && (count == 9 || count == 81) {
        return Some(cells);
    }
    // The size that this many cells suggest, as a row or as a whole puzzle.
    let size = match count {
        0..=13 => count.min(9),
        14..=20 | 200..=399 => 16,
        21..=27 | 400.. => 25,
        // What is left of a long line of letters and blanks.
        60.. if words.len() == 1 && open * 3 > count && letters.len() * 5 > count => 25,
        _ => 9,
    };
    let last_letter = if digits > letters.len() / 8 {
        size.saturating_sub(9)
    } else {
        size
    };
    let beyond = |letter: &&u8| usize::from(**letter & 0x1f) > last_letter;
    strays += letters.iter().filter(beyond).count();

    let labelled = usize::from(words.len() > 1 && words[0].len() <= 2);
    let even = words[labelled..]
        .windows(2)
        .all(|pair| pair[0].len() == pair[1].len());
    let lower = letters
        .iter()
        .filter(|letter| letter.is_ascii_lowercase())
        .count();
    let mixed_case = lower > 0 && lower < letters.len() && open * 3 < count;
    let repeats = count < 28
        && !is_size(count)
        && open == 0
        && (1..letters.len()).any(|n| letters[..n].contains(&letters[n]));
    // Such as a move in Simple Sudoku's log, `E450023`.
    let code = count < 14
        && !cells.marks.contains(&Mark::Blank)
        && labelled == 0
        && strays == 1
        && !words[0].starts_with(|first| {
            mark_of(first).is_some_and(|mark| is_open(mark) || mark.value() < 10)
        });
    let prose = letters.len() > 1 && (!even || mixed_case || repeats) && open * 2 < count;
    (count >= 2 && strays <= (count / 8).max(usize::from(count >= 4)) && !prose && !code)
        .then_some(cells)
}
