//! The search tree of a range of steps, at the detail that a strip of pixels can show.
//!
//! The range is cut into slices of `grain` steps, one a pixel. Keyframes give a rough outline at
//! once. Refining then walks the range: each slice gets its exact depths, and every placement that
//! stands at the edge of a slice becomes a bar. A bar a slice wide always crosses such an edge.

use crate::board::Placement;
use crate::progress::{Depths, Measure};
use crate::run::solver::Solver;
use crate::run::{OutOfTime, Route, Scan};
use crate::step::Step;

/// The life of one placement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bar {
    pub placement: Placement,
    /// How many placements stood before it.
    pub level: usize,
    /// The number of the step that made it.
    pub began: u64,
    /// The number of the step that erased it, where that has been seen.
    pub ended: Option<u64>,
    /// Whether it is part of a solution; nothing while that is not known.
    pub sound: Option<bool>,
}

impl Bar {
    pub fn standing(solver: &Solver, level: usize) -> Self {
        Self {
            placement: solver.stack()[level],
            level,
            began: solver.began[level],
            ended: None,
            sound: None,
        }
    }

    fn is_erased(&self, solver: &Solver) -> bool {
        solver.has_erased(self.level + 1, self.began)
    }

    /// Learns the bar's fate from a solver that stands within the bar, or just at its end.
    pub fn update(&mut self, solver: &Solver) {
        self.ended = self.is_erased(solver).then(|| solver.steps_taken());
        let solved =
            (self.began..self.ended.unwrap_or(u64::MAX)).contains(&solver.progress.solved_at);
        self.sound = (solved || self.ended.is_some()).then_some(solved);
    }
}

/// `grain` steps of the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slice {
    /// Over its positions, both edges included.
    pub depths: Depths,
    /// Whether one of its steps completes a solution.
    pub solved: bool,
    /// Whether it is a single step, and that step a failed check or another dead end.
    pub failed: bool,
}

pub(crate) struct Tree {
    pub from: u64,
    pub to: u64,
    pub grain: u64,
    pub slices: Vec<Slice>,
    /// How many slices, from the first, are exact.
    pub refined: usize,
    pub bars: Vec<Bar>,
    walker: Solver,
    /// Where in `bars` the walker's standing placements are, oldest first.
    open: Vec<usize>,
    /// The depths so far of the slice being refined, and the solutions before it.
    partial: Option<(Depths, u64)>,
}

impl Tree {
    /// An empty tree. `walker` is a solver of the same run, for the tree's own use.
    pub fn new(walker: Solver) -> Self {
        Self {
            from: 0,
            to: 0,
            grain: 1,
            slices: Vec::new(),
            refined: 0,
            bars: Vec::new(),
            walker,
            open: Vec::new(),
            partial: None,
        }
    }

    /// Covers the scanned positions from `from` to `to`, in slices of `grain` steps. Work done on
    /// the same range is kept.
    pub fn cover(&mut self, scan: &Scan, from: u64, to: u64, grain: u64) {
        let to = to.min(scan.frontier().position);
        let (from, grain) = (from.min(to), grain.max(1));
        if (from, to, grain) == (self.from, self.to, self.grain) {
            return;
        }
        (self.from, self.to, self.grain) = (from, to, grain);
        (self.refined, self.partial) = (0, None);
        self.bars.clear();
        self.open.clear();
        self.slices.clear();
        for index in 0..(to - from).div_ceil(grain) as usize {
            self.slices.push(self.rough_slice(scan, index));
        }
    }

    /// The position at which a slice starts.
    pub fn edge(&self, index: usize) -> u64 {
        self.to.min(self.from + index as u64 * self.grain)
    }

    /// From the keyframes that the slice touches, so its depths are never too narrow.
    fn rough_slice(&self, scan: &Scan, index: usize) -> Slice {
        let keyframes = scan.keyframes();
        let first = keyframes.index_at(self.edge(index));
        let last = keyframes.index_at(self.edge(index + 1) - 1);
        let mut depths = keyframes.frames[first].depths;
        for frame in &keyframes.frames[first..=last] {
            depths.include(frame.depths);
        }
        Slice {
            depths,
            solved: false,
            failed: false,
        }
    }

    /// Makes more slices exact. Returns true once all of them are.
    pub fn refine(&mut self, scan: &Scan, out_of_time: OutOfTime) -> bool {
        while self.refined < self.slices.len() {
            if !self.refine_slice(scan, out_of_time) {
                return false;
            }
            self.refined += 1;
            self.open_bars();
            if self.refined < self.slices.len() && self.refined.is_multiple_of(8) && out_of_time() {
                return false;
            }
        }
        self.judge_open_bars(scan, out_of_time);
        true
    }

    fn refine_slice(&mut self, scan: &Scan, out_of_time: OutOfTime) -> bool {
        if self.refined == 0 && self.partial.is_none() {
            if !scan.move_to(&mut self.walker, Measure::Steps, self.from, out_of_time) {
                return false;
            }
            self.open_bars();
        }
        let fresh = (Depths::at(self.walker.depth()), self.walker.counts().solved);
        let (mut depths, solved_before) = self.partial.take().unwrap_or(fresh);
        let target = self.edge(self.refined + 1);
        while self.walker.steps_taken() < target {
            // The walk stops each time that the deepest open bar ends.
            let route = Route {
                target,
                floor: self.open.len(),
                stop_at_solution: false,
            };
            if !scan.walk(&mut self.walker, route, &mut depths, out_of_time) {
                self.partial = Some((depths, solved_before));
                return false;
            }
            // One step of a recording can end several bars.
            while let Some(&index) = self.open.last()
                && self.bars[index].is_erased(&self.walker)
            {
                self.open.pop();
                self.bars[index].update(&self.walker);
            }
        }
        let step = self.walker.progress.step;
        self.slices[self.refined] = Slice {
            depths,
            solved: self.walker.counts().solved > solved_before,
            failed: self.grain == 1
                && matches!(step, Some(Step::Reject { .. } | Step::Stuck { .. })),
        };
        true
    }

    fn open_bars(&mut self) {
        for level in self.open.len()..self.walker.depth() {
            self.open.push(self.bars.len());
            self.bars.push(Bar::standing(&self.walker, level));
        }
    }

    /// Looks past the range for what becomes of the bars that outlast it. A later scan may tell more.
    fn judge_open_bars(&mut self, scan: &Scan, out_of_time: OutOfTime) {
        let unjudged = |&index: &usize| self.bars[index].sound.is_none();
        if !self.open.iter().any(unjudged)
            || !scan.move_to(&mut self.walker, Measure::Steps, self.to, out_of_time)
        {
            return;
        }
        let outlook = scan.outlook(&mut self.walker, out_of_time);
        for (level, &index) in self.open.iter().enumerate() {
            if level < outlook.sound || level >= outlook.doomed_from {
                self.bars[index].sound = Some(level < outlook.sound);
            }
        }
    }
}
