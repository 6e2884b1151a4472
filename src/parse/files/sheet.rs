//! Rows of cells, as the first pass leaves them for the second.

use super::cells::{Cells, Look, is_size, is_whole};
use crate::error::Error;
use crate::parse::alphabet::{Mark, unknown_symbol};

/// What lies between a row and the one before. A blank line is wider than a rule, and two wider still.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Gap(u8);

impl Gap {
    pub const NONE: Self = Self(0);
    pub const RULE: Self = Self(1);
    /// No grid reaches across it.
    pub const WALL: Self = Self(u8::MAX);

    fn and_blank_line(self) -> Self {
        match self.0 {
            0 => Self(2),
            2..=9 => Self(self.0 + 1),
            _ => self,
        }
    }

    /// Two rules are the bottom of one frame and the top of the next.
    fn and(self, other: Self) -> Self {
        match (self.min(other), self.max(other)) {
            (_, Self::WALL) | (Self::RULE, Self::RULE) => Self::WALL,
            (Self::RULE, _) => Self::RULE,
            (_, wider) => wider,
        }
    }
}

/// A row of a grid, or a whole puzzle, or a fault.
#[derive(Clone, Copy)]
pub struct Row {
    start: u32,
    length: u32,
    line: u32,
    /// Counted from 1 in the sheet's lists; 0 for none.
    name: u32,
    fault: u32,
    pub gap: Gap,
    pub look: Look,
}

impl Row {
    pub fn len(&self) -> usize {
        self.length as usize
    }

    pub fn line(&self) -> usize {
        self.line as usize
    }
}

#[derive(Default)]
pub struct Sheet {
    pub rows: Vec<Row>,
    marks: Vec<Mark>,
    names: Vec<String>,
    faults: Vec<Error>,
    /// The gap, the title and the frame that the next row will get.
    gap: Gap,
    title: String,
    pub starred: bool,
    /// Each of `-`, `*` and `_` that has been a blank, with the length of its row.
    fillers: Vec<(u8, usize)>,
}

impl Sheet {
    pub fn reserve(&mut self, bytes: usize) {
        self.marks.reserve(bytes);
    }

    pub fn marks(&self, row: &Row) -> &[Mark] {
        &self.marks[row.start as usize..][..row.len()]
    }

    pub fn name(&self, row: &Row) -> Option<&String> {
        self.names.get((row.name as usize).wrapping_sub(1))
    }

    pub fn fault(&self, row: &Row) -> Option<&Error> {
        self.faults.get((row.fault as usize).wrapping_sub(1))
    }

    pub fn after_gap(&self) -> bool {
        self.gap != Gap::NONE || self.rows.is_empty()
    }

    /// Whether the latest row began its paragraph, and nothing has come since.
    pub fn has_one_row(&self) -> bool {
        !self.after_gap()
            && (self.rows.len() == 1 || self.rows[self.rows.len() - 1].gap > Gap::RULE)
    }

    pub fn blank_line(&mut self) {
        self.gap = self.gap.and_blank_line();
    }

    pub fn widen_gap(&mut self, gap: Gap) {
        self.gap = self.gap.and(gap);
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn set_title(&mut self, title: &str) {
        self.title.clear();
        self.title.push_str(title);
    }

    pub fn name_row(&mut self, index: usize, name: &str) {
        if let Some(row) = self.rows.get_mut(index).filter(|_| !name.is_empty()) {
            self.names.push(name.into());
            row.name = self.names.len() as u32;
        }
    }

    pub fn push(&mut self, cells: Cells, line: usize) {
        let Cells {
            marks,
            stray,
            mut look,
        } = cells;
        let filler = (look.filler, marks.len());
        let fits = is_size(marks.len()) || is_whole(marks.len());
        if fits && !look.rule && !self.fillers.contains(&filler) {
            self.fillers.push(filler);
        }
        let start = self.marks.len() as u32;
        self.marks.extend_from_slice(&marks);
        if let Some(last) = self.rows.last_mut()
            && look.upright
            && last.look.upright
            && self.gap == Gap::NONE
        {
            last.length += 1;
            return;
        }
        if self
            .rows
            .last()
            .is_some_and(|last| last.look.upright != look.upright)
        {
            self.gap = Gap::WALL;
        }
        look.starred = self.starred;
        self.rows.push(Row {
            start,
            length: marks.len() as u32,
            line: line as u32,
            name: 0,
            fault: 0,
            gap: std::mem::take(&mut self.gap),
            look,
        });
        let title = std::mem::take(&mut self.title);
        self.name_row(self.rows.len() - 1, &title);
        if let Some(symbol) = stray {
            self.spoil(unknown_symbol(&symbol, line));
        }
    }

    /// Marks the latest row as damaged.
    pub fn spoil(&mut self, fault: Error) {
        if let Some(row) = self.rows.last_mut() {
            self.faults.push(fault);
            row.fault = self.faults.len() as u32;
        }
    }

    /// Adds a fault that stands for a whole puzzle.
    pub fn refuse(&mut self, fault: Error) {
        self.gap = Gap::WALL;
        self.push(Cells::default(), fault.line().unwrap_or(1));
        self.spoil(fault);
        self.gap = Gap::WALL;
    }

    /// A line of dashes is an empty row only where rows of its length have dashes for blanks.
    pub fn settle_rules(&mut self) {
        let (mut gap, mut name) = (Gap::NONE, 0);
        self.rows.retain_mut(|row| {
            row.gap = std::mem::take(&mut gap).and(row.gap);
            row.name = row.name.max(std::mem::take(&mut name));
            let keep = !row.look.rule || self.fillers.contains(&(row.look.filler, row.len()));
            if !keep {
                (gap, name) = (row.gap.and(Gap::RULE), row.name);
            }
            keep
        });
    }
}
