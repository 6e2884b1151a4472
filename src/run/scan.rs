//! The part of a run that has been looked at, and how to get about in it.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use super::keyframes::{Keyframe, Keyframes, keep_within_budget};
use crate::progress::{Depths, Measure, Progress};
use crate::run::solver::Solver;
use crate::source::Source;

/// Asked between slices of work. When it says yes, the work stops, and can be taken up again.
pub(crate) type OutOfTime<'a> = &'a dyn Fn() -> bool;

/// Makes the source of a run, at position 0. Every position that moves by itself needs its own.
pub(crate) type NewSource = Box<dyn Fn() -> Box<dyn Source>>;

/// Where a walk stops, whichever comes first.
#[derive(Clone, Copy)]
pub(crate) struct Route {
    pub target: u64,
    /// Stop once one of this many oldest placements is erased.
    pub floor: usize,
    pub stop_at_solution: bool,
}

pub(crate) struct Scan {
    /// Runs ahead of everything else, leaving keyframes behind it.
    scanner: Solver,
    keyframes: Rc<RefCell<Keyframes>>,
    /// How many steps are taken between two looks at the clock.
    slice_steps: u64,
    new_source: NewSource,
}

impl Scan {
    pub fn new(new_source: NewSource) -> Self {
        let scanner = Solver::of(new_source());
        let scan = Self {
            keyframes: Keyframes::shared(scanner.slice_steps()),
            slice_steps: scanner.slice_steps(),
            scanner,
            new_source,
        };
        scan.record();
        scan
    }

    /// Makes the slices so short that a test's few hundred steps have many keyframes.
    #[cfg(test)]
    pub fn use_slices_of(&mut self, steps: u64) {
        (self.slice_steps, self.keyframes.borrow_mut().spacing) = (steps, steps);
    }

    /// Another solver of the same steps, at position 0.
    pub fn new_solver(&self) -> Solver {
        Solver::of((self.new_source)())
    }

    /// The furthest state looked at.
    pub fn frontier(&self) -> &Progress {
        &self.scanner.progress
    }

    pub fn keyframes(&self) -> Ref<'_, Keyframes> {
        self.keyframes.borrow()
    }

    /// Looks one slice further, or to the end.
    pub fn extend(&mut self) {
        let target = self.scanner.steps_taken() + self.slice_steps;
        let mut depths = Depths::at(self.scanner.depth());
        while self.scanner.steps_taken() < target && !self.frontier().over {
            self.scanner.advance(target, 0, &mut depths);
        }
        if let Some(last) = self.keyframes.borrow_mut().frames.last_mut() {
            last.depths.include(depths);
        }
        let spacing = self.keyframes().spacing;
        if !self.frontier().over && target.is_multiple_of(spacing) {
            self.record();
        }
    }

    fn record(&self) {
        self.keyframes.borrow_mut().push(Keyframe {
            snapshot: self.scanner.snapshot(),
            depths: Depths::at(self.scanner.depth()),
        });
        keep_within_budget();
    }

    /// Moves a solver to the first position at which `measure` reaches `count`, or to the frontier
    /// if that comes first. Returns whether it got there in time.
    pub fn move_to(
        &self,
        solver: &mut Solver,
        measure: Measure,
        count: u64,
        out_of_time: OutOfTime,
    ) -> bool {
        let short = |progress: &Progress| progress.measured(measure) < count;
        if short(self.frontier()) {
            solver.restore(&self.scanner.snapshot());
            return true;
        }
        if measure == Measure::Steps && solver.steps_taken() == count {
            return true;
        }
        let frames = &self.keyframes().frames;
        let after = frames.partition_point(|frame| short(&frame.snapshot.progress));
        let start = &frames[after.saturating_sub(1)].snapshot;
        if !short(&solver.progress) || solver.steps_taken() < start.progress.position {
            solver.restore(start);
        }
        while short(&solver.progress) {
            // No measure rises faster than the steps, and `advance` stops at each solution.
            let safe_steps = match measure {
                Measure::Solutions => self.slice_steps,
                _ => self
                    .slice_steps
                    .min(count - solver.progress.measured(measure)),
            };
            solver.advance(solver.steps_taken() + safe_steps, 0, &mut Depths::at(0));
            if short(&solver.progress) && out_of_time() {
                return false;
            }
        }
        true
    }

    /// Takes a solver forward along a route, no further than the frontier, widening `depths` by
    /// all that it passes. It hops over the keyframes between which nothing would stop it.
    /// Returns whether it came to a stop in time.
    pub fn walk(
        &self,
        solver: &mut Solver,
        route: Route,
        depths: &mut Depths,
        out_of_time: OutOfTime,
    ) -> bool {
        let target = route.target.min(self.frontier().position);
        let (start, solved) = (solver.steps_taken(), solver.counts().solved);
        let passes_solution = |now: &Progress| route.stop_at_solution && now.counts.solved > solved;
        let stopped = |solver: &Solver| {
            solver.steps_taken() >= target
                || solver.has_erased(route.floor, start)
                || passes_solution(&solver.progress)
        };
        let keyframes = self.keyframes();
        while !stopped(solver) {
            if solver.steps_taken().is_multiple_of(keyframes.spacing) {
                let mut landing = None;
                for pair in keyframes.frames[keyframes.index_at(solver.steps_taken())..].windows(2)
                {
                    let next = &pair[1].snapshot;
                    if next.progress.position >= target
                        || usize::from(pair[0].depths.least) < route.floor
                        || passes_solution(&next.progress)
                    {
                        break;
                    }
                    depths.include(pair[0].depths);
                    landing = Some(next);
                }
                if let Some(snapshot) = landing {
                    solver.restore(snapshot);
                }
            }
            let slice_end = (solver.steps_taken() + 1).next_multiple_of(self.slice_steps);
            solver.advance(slice_end.min(target), route.floor, depths);
            if !stopped(solver) && out_of_time() {
                return false;
            }
        }
        true
    }
}
