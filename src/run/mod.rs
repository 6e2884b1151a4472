//! A run that can be played in both directions, and entered at any step.
//!
//! No step is stored. A scan runs ahead and leaves keyframes. To seek is to restore the keyframe
//! before the target, and run on from there.

pub(crate) mod hindsight;
mod keyframes;
mod scan;
pub(crate) mod solver;
#[cfg(test)]
mod tests;
pub(crate) mod tree;

pub(crate) use scan::{NewSource, OutOfTime, Route, Scan};

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use crate::error::Error;
use crate::methods::Options;
use crate::progress::{Counts, Measure};
use crate::puzzle::Puzzle;
use crate::run::solver::{Snapshot, Solver};
use crate::step::Step;

/// How far behind its target a seek leaves a bookmark.
const BOOKMARK_LEAD: u64 = 64;

/// The steps of one method on one puzzle, with a position that can move anywhere among them.
///
/// The runs of one thread share 12 MiB of keyframes, however long they are.
pub struct Run {
    /// Stands at the position.
    pub(crate) head: Solver,
    /// Shared with the run's cursors.
    scan: Rc<RefCell<Scan>>,
    /// A state a little before the latest seek's target, which makes steps back cheap.
    bookmark: Snapshot,
}

impl Run {
    /// Starts at position 0.
    ///
    /// # Errors
    /// As for [`Solver::new`].
    pub fn new(puzzle: &Puzzle, options: Options) -> Result<Self, Error> {
        options.accept(puzzle)?;
        let puzzle = puzzle.clone();
        Ok(Self::of(Box::new(move || options.source(&puzzle))))
    }

    /// A run of any source's steps.
    pub(crate) fn of(new_source: NewSource) -> Self {
        let scan = Scan::new(new_source);
        Self::at(scan.new_solver(), Rc::new(RefCell::new(scan)))
    }

    /// A second position on the same run, starting where this one is. They share the scan.
    pub(crate) fn cursor(&self) -> Self {
        let mut head = self.scan().new_solver();
        head.restore(&self.head.snapshot());
        Self::at(head, Rc::clone(&self.scan))
    }

    fn at(head: Solver, scan: Rc<RefCell<Scan>>) -> Self {
        Self {
            bookmark: head.snapshot(),
            head,
            scan,
        }
    }

    pub(crate) fn scan(&self) -> Ref<'_, Scan> {
        self.scan.borrow()
    }

    /// Takes one step and returns it, or nothing once the run is over.
    #[expect(
        clippy::should_implement_trait,
        reason = "`Iterator::position` would hide ours"
    )]
    pub fn next(&mut self) -> Option<Step> {
        let step = self.head.next()?;
        if self.position() > self.scanned() {
            self.scan.borrow_mut().extend();
        }
        Some(step)
    }

    /// Undoes one step and returns it, or nothing at the start.
    pub fn back(&mut self) -> Option<Step> {
        let undone = self.step()?;
        self.seek(self.position() - 1);
        Some(undone)
    }

    /// Goes to the state after `position` steps, or to the end if that comes first.
    pub fn seek(&mut self, position: u64) {
        self.seek_until(position, || false);
    }

    /// Like [`seek`](Self::seek), but stops on the way when `stop` says so, which it is asked
    /// between short slices of work. Returns true once there.
    pub fn seek_until(&mut self, position: u64, stop: impl Fn() -> bool) -> bool {
        self.seek_count(Measure::Steps, position, &stop)
    }

    /// Looks ahead, without moving, until `stop` says so. Returns true once the end is known.
    pub fn scan_until(&mut self, stop: impl Fn() -> bool) -> bool {
        self.scan_to(Measure::Steps, u64::MAX, &stop)
    }

    /// The number of steps taken.
    pub fn position(&self) -> u64 {
        self.head.steps_taken()
    }

    /// The number of steps looked at so far. It is never less than the position.
    pub fn scanned(&self) -> u64 {
        self.scan().frontier().position
    }

    /// The number of steps in the whole run, once it is known.
    pub fn length(&self) -> Option<u64> {
        self.scan().frontier().over.then(|| self.scanned())
    }

    /// The latest step, or nothing at the start.
    pub fn step(&self) -> Option<Step> {
        self.head.progress.step
    }

    /// The cells in reading order, with 0 for a blank.
    pub fn board(&self) -> &[u8] {
        self.head.board()
    }

    /// The steps up to the position, by kind.
    pub fn counts(&self) -> Counts {
        self.head.counts()
    }

    /// Goes to the first position at which `measure` reaches `count`, or to the end.
    pub(crate) fn seek_count(
        &mut self,
        measure: Measure,
        count: u64,
        out_of_time: OutOfTime,
    ) -> bool {
        let scanned = self.scan_to(measure, count, out_of_time);
        if scanned && measure == Measure::Steps && !self.approach(count, out_of_time) {
            return false;
        }
        self.scan
            .borrow()
            .move_to(&mut self.head, measure, count, out_of_time)
            && scanned
    }

    /// Brings the head to within `BOOKMARK_LEAD` steps before the target.
    fn approach(&mut self, target: u64, out_of_time: OutOfTime) -> bool {
        let target = target.min(self.scanned());
        let near = target.saturating_sub(BOOKMARK_LEAD)..=target;
        if near.contains(&self.position()) {
            return true;
        }
        if near.contains(&self.bookmark.progress.position) {
            self.head.restore(&self.bookmark);
            return true;
        }
        let there =
            self.scan
                .borrow()
                .move_to(&mut self.head, Measure::Steps, *near.start(), out_of_time);
        self.bookmark = self.head.snapshot();
        there
    }

    /// Looks ahead until `measure` reaches `count` or the run ends. Returns whether it did in time.
    fn scan_to(&mut self, measure: Measure, count: u64, out_of_time: OutOfTime) -> bool {
        let done = |scan: &Scan| scan.frontier().over || scan.frontier().measured(measure) >= count;
        let mut scan = self.scan.borrow_mut();
        while !done(&scan) {
            scan.extend();
            if out_of_time() {
                break;
            }
        }
        done(&scan)
    }
}
