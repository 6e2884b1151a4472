//! Why a search never reached a solution that the puzzle has.
//!
//! A placement is **sound** if it and all those under it agree with the solution.

use super::finding::Finding;
use super::rules::Conduct;
use crate::grid::{Cell, Unit};
use crate::puzzle::Puzzle;
use crate::recording::{Placed, Trail, Write};

pub(super) struct Missed<'a> {
    pub puzzle: &'a Puzzle,
    pub writes: &'a [Write],
    pub conduct: &'a Conduct,
    pub solution: &'a [u8],
}

impl Missed<'_> {
    /// The first wrong digit that the search went back past, and never touched again.
    pub fn no_undo(&self) -> Option<Finding> {
        if self.conduct.refills {
            return None;
        }
        let mut last_write = vec![0; self.solution.len()];
        for (step, write) in self.steps() {
            last_write[write.cell().index()] = step;
        }
        let stays = |placed: &&Placed| last_write[placed.cell.index()] == placed.step;
        let mut trail = Trail::new(self.puzzle);
        let mut finding = None;
        for (step, write) in self.steps() {
            if let Some(level) = trail.level_of(write.cell()) {
                let left = trail.path()[level + 1..].iter().filter(stays);
                finding = finding.or_else(|| self.left_behind(&trail, left, step));
            }
            trail.apply(write, step);
        }
        if self.conduct.went_back {
            return finding;
        }
        // Going back leaves no trace if the digits left behind block every other choice.
        let wrong = &trail.path()[self.sound_depth(&trail, 0)..];
        let has_choice = |placed: &Placed| trail.candidates(placed.cell).next().is_some();
        if wrong.iter().any(has_choice) {
            return None;
        }
        self.left_behind(&trail, wrong.iter().skip(1), self.writes.len())
    }

    /// The digit that the search should have tried where it was nearest to the solution, if it
    /// turned back from there.
    pub fn skipped_digit(&self) -> Option<Finding> {
        let (nearest_step, depth) = self.nearest();
        let mut trail = Trail::new(self.puzzle);
        for (step, write) in self.steps().take(nearest_step) {
            trail.apply(write, step);
        }
        // The latest of the digits that it tried from there, and the write that ended it.
        let mut tried: Option<(Placed, usize)> = None;
        let mut turned_back = false;
        for (step, write) in self.steps().skip(nearest_step) {
            turned_back = trail.level_of(write.cell()).is_some_and(|at| at < depth);
            if turned_back {
                break;
            }
            let before = trail.path().get(depth).copied();
            trail.apply(write, step);
            let latest = trail.path().get(depth).copied().or(before);
            tried = latest.map(|placed| (placed, step)).or(tried);
        }
        let (cell, step, placed) = match tried {
            Some((placed, ended)) => {
                turned_back |= trail.path().len() == depth;
                (placed.cell, ended, placed)
            }
            None => (self.next_cell(&trail)?, nearest_step, *trail.path().last()?),
        };
        let line = self.line_of(placed.step);
        if turned_back && tried.is_none() && self.conduct.tests_after_writing {
            let finding = Finding::new("skipped-digit.refused", step, line);
            return Some(finding.about(placed.cell, placed.digit));
        }
        let digit = self.solution[cell.index()];
        // A solver that only overwrites can go all the way back without a write.
        let may_have = self.conduct.went_back && !self.conduct.erases;
        let key = match self.shuns(digit) {
            true if turned_back || may_have => "skipped-digit.never",
            false if turned_back => "skipped-digit.here",
            _ => return None,
        };
        Some(Finding::new(key, step, line).about(cell, digit))
    }

    fn steps(&self) -> impl Iterator<Item = (usize, Write)> {
        (1..).zip(self.writes.iter().copied())
    }

    fn line_of(&self, step: usize) -> Option<usize> {
        self.writes[step - 1].line()
    }

    fn is_right(&self, placed: &Placed) -> bool {
        self.solution[placed.cell.index()] == placed.digit
    }

    fn is_ever_written(&self, digit: u8) -> bool {
        self.writes.iter().any(|write| write.digit() == digit)
    }

    /// Whether it never wrote this digit, though it got far enough to write a third of them.
    fn shuns(&self, digit: u8) -> bool {
        let size = self.puzzle.size();
        let written = (1..=size as u8).filter(|&other| self.is_ever_written(other));
        !self.is_ever_written(digit) && 3 * written.count() >= size
    }

    /// How many placements are sound, given that the first `known` are.
    fn sound_depth(&self, trail: &Trail, known: usize) -> usize {
        let rest = trail.path()[known..].iter();
        known + rest.take_while(|placed| self.is_right(placed)).count()
    }

    /// The first step with the most sound placements, and how many those are.
    fn nearest(&self) -> (usize, usize) {
        let mut trail = Trail::new(self.puzzle);
        let (mut nearest, mut depth) = ((0, 0), 0);
        for (step, write) in self.steps() {
            let untouched = trail.level_of(write.cell()).unwrap_or(depth).min(depth);
            trail.apply(write, step);
            depth = self.sound_depth(&trail, untouched);
            if depth > nearest.1 {
                nearest = (step, depth);
            }
        }
        nearest
    }

    /// The cell that the search most likely looked at, where it turned back without a write.
    fn next_cell(&self, trail: &Trail) -> Option<Cell> {
        let mut open = trail.shape.cells().filter(|&cell| trail.is_open(cell));
        if self.conduct.in_reading_order {
            return open.next();
        }
        open.min_by_key(|&cell| {
            let written = self.is_ever_written(self.solution[cell.index()]);
            (written, trail.candidates(cell).count())
        })
    }

    /// Blames a wrong digit among these, best one that blocks the cell that the search is back at.
    fn left_behind<'p>(
        &self,
        trail: &Trail,
        left: impl Iterator<Item = &'p Placed>,
        step: usize,
    ) -> Option<Finding> {
        let written = self.writes[step.checked_sub(1)?].cell();
        let blocked_by = |placed: &Placed| {
            let peers = Unit::ALL.map(|unit| trail.peers(placed.cell, unit));
            let belongs = |peer: &Cell| self.solution[peer.index()] == placed.digit;
            let blocked = peers.into_iter().flatten().filter(belongs);
            let blocked = blocked.filter(|&peer| trail.given_at(peer).is_none());
            blocked.min_by_key(|&peer| (peer != written, trail.is_open(peer)))
        };
        let (placed, blocked) = left
            .filter(|placed| !self.is_right(placed))
            .map(|placed| (placed, blocked_by(placed)))
            .min_by_key(|&(_, blocked)| (blocked != Some(written), blocked.is_none()))?;
        let key = blocked.map_or("no-undo.stays", |_| "no-undo.blocks");
        let finding = Finding::new(key, step, self.line_of(placed.step));
        Some(finding.about(placed.cell, placed.digit).and(blocked))
    }
}

/// For a search that just ended: its dead end, or else a cell that it could have filled.
pub(super) fn gave_up(end: &Trail, writes: &[Write]) -> Finding {
    let open = end.shape.cells().filter(|&cell| end.is_open(cell));
    let cell = open.min_by_key(|&cell| end.candidates(cell).count());
    let cell = cell.unwrap_or(Cell(0));
    let digit = end.candidates(cell).next();
    let key = digit.map_or("gave-up.stuck", |_| "gave-up.open");
    let line = writes.last().and_then(|write| write.line());
    Finding::new(key, writes.len(), line).about(cell, digit.unwrap_or(0))
}
