//! Cells and rows as they were written, before it is known whether they make a grid.

use derive_more::{Deref, IsVariant};
use itertools::Itertools;

use crate::formats::alphabet::Mark;

pub const SIZES: [usize; 5] = [4, 6, 9, 16, 25];
pub const BARS: [char; 3] = ['|', '!', ':'];
pub const DOT: Cell = Cell::Mark(Mark::Blank);
/// The gap that a title or a comment makes. Like that of a rule, it is odd.
pub const TITLE_GAP: usize = 9;
const BLANK_WORDS: &str = "-1 -1.0 __ .. -- ** ?? xx null none nil nan na &nbsp;";

#[derive(Clone, PartialEq, IsVariant)]
pub enum Cell {
    /// Nothing is written, so this is a blank or part of a margin.
    Empty,
    Mark(Mark),
    /// Three or more pencil marks. Two look like a number.
    Candidates,
    /// A note beside a grid, or a fault inside one.
    Text(Box<str>),
}

impl Cell {
    pub fn of_character(character: char) -> Self {
        match (character, Mark::of(character)) {
            (' ', _) => Self::Empty,
            (_, Some(mark)) => Self::Mark(mark),
            ('·' | '•' | '–' | '—' | '−' | '□' | '・', _) => DOT,
            _ => Self::Text(character.to_string().into()),
        }
    }

    /// Reads `5`, `12`, `5.0`, `"5"`, `**5**`, `__`, `null` and the like.
    pub fn of_word(word: &str) -> Self {
        let word = word.trim_matches(|edge| " \t\n\"'`\\“”‘’".contains(edge));
        let is_bold = word.len() == 5 && word.starts_with("**") && word.ends_with("**");
        let word = word.trim_matches(|edge| is_bold && edge == '*');
        if let Ok(character) = word.chars().at_most_one() {
            return character.map_or(Self::Empty, Self::of_character);
        }
        let (whole, fraction) = word.split_once(['.', ',', 'E']).unwrap_or((word, ""));
        let is_word = |blank: &str| blank.eq_ignore_ascii_case(word);
        let rises = word.as_bytes().is_sorted_by(|one, next| one < next);
        match whole.parse().map(Mark::Number) {
            Ok(number) if whole.len() <= 2 && only(fraction, "0eE+") => Self::Mark(number),
            _ if BLANK_WORDS.split(' ').any(is_word) => DOT,
            _ if rises && only(word, "123456789") => Self::Candidates,
            _ => Self::Text(String::from_iter(word.chars().take(20)).into()),
        }
    }

    pub fn mark(&self) -> Mark {
        match self {
            Self::Mark(mark) => *mark,
            _ => Mark::Blank,
        }
    }

    /// Whether it is a blank in most alphabets: a dot, a zero or an x.
    pub fn is_written_blank(&self) -> bool {
        matches!(self, Self::Mark(mark) if mark.value() == 0 || mark.is_x())
    }

    pub fn is_given(&self) -> bool {
        self.is_mark() && !self.is_written_blank()
    }
}

/// A row of a grid, or a whole puzzle on one line.
#[derive(Clone, Default, Deref)]
pub struct Row {
    #[deref]
    pub cells: Vec<Cell>,
    pub line: usize,
    /// The line that it was read from, where the places of the characters may matter.
    pub text: String,
    /// How much lies between it and the row above: 1 for each rule, and 2 for each blank line.
    pub gap: usize,
    /// The title above it, or the remark beside it.
    pub name: Option<String>,
}

impl Row {
    pub fn new(cells: impl IntoIterator<Item = Cell>, line: usize) -> Self {
        let row = Self::default().with_cells(cells);
        Self { line, ..row }
    }

    pub fn with_cells(&self, cells: impl IntoIterator<Item = Cell>) -> Self {
        let (cells, row) = (Vec::from_iter(cells), self.clone());
        Self { cells, ..row }
    }

    pub fn cell(&self, column: usize) -> &Cell {
        self.get(column).unwrap_or(&Cell::Empty)
    }

    pub fn pick(&self, columns: &[usize]) -> Self {
        self.with_cells(columns.iter().map(|&column| self.cell(column).clone()))
    }

    pub fn count(&self, wanted: fn(&Cell) -> bool) -> usize {
        self.iter().filter(|cell| wanted(cell)).count()
    }

    pub fn is_empty(&self) -> bool {
        self.iter().all(Cell::is_empty)
    }

    /// Where its text has the bars of a frame.
    pub fn bars(&self) -> Vec<usize> {
        Vec::from_iter(self.text.chars().positions(|each| BARS.contains(&each)))
    }

    /// Whether it could be a whole 4×4, in 1 to 4 or A to D.
    pub fn is_small(&self) -> bool {
        let is_big = |cell: &Cell| {
            cell.is_given()
                && !matches!(cell.mark(), Mark::Number(..=4) | Mark::Letter(b'A'..=b'D' | b'a'..=b'd'))
        };
        self.len() == 16 && self.count(is_big) == 0 && self.bars().is_empty()
    }
}

pub fn count(rows: &[Row], wanted: fn(&Cell) -> bool) -> usize {
    rows.iter().map(|row| row.count(wanted)).sum()
}

pub fn is_whole(cell_count: usize) -> bool {
    SIZES.iter().any(|size| size * size == cell_count)
}

pub fn nearest_size(count: usize) -> usize {
    let distance = |size: &usize| size.abs_diff(count);
    SIZES.into_iter().min_by_key(distance).unwrap_or(9)
}

/// Whether the text has no characters but these.
pub fn only(text: &str, these: &str) -> bool {
    text.chars().all(|character| these.contains(character))
}
