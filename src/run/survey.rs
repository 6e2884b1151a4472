//! The part of a run that has been looked at, and how to get about in it.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use super::keyframes::{Keyframe, Keyframes, keep_within_budget};
use crate::progress::{Depths, Measure, Progress};
use crate::solver::Solver;

/// Asked between slices of work. When it says yes, the work stops, and can be taken up again.
pub(crate) type OutOfTime<'a> = &'a dyn Fn() -> bool;

/// Where a walk stops, whichever comes first.
#[derive(Clone, Copy)]
pub(crate) struct Route {
    pub target: u64,
    /// Stop once the depth is below this.
    pub floor: usize,
    pub stop_at_solution: bool,
}

pub(crate) struct Survey {
    /// Runs ahead of everything else, leaving keyframes behind it.
    scout: Solver,
    keyframes: Rc<RefCell<Keyframes>>,
    stride: u64,
}

impl Survey {
    pub fn new(scout: Solver, stride: u64) -> Self {
        let survey = Self {
            scout,
            keyframes: Keyframes::shared(stride),
            stride,
        };
        survey.record();
        survey
    }

    /// The furthest state looked at.
    pub fn frontier(&self) -> &Progress {
        &self.scout.progress
    }

    pub fn keyframes(&self) -> Ref<'_, Keyframes> {
        self.keyframes.borrow()
    }

    /// Looks one stride further, or to the end.
    pub fn extend(&mut self) {
        let target = self.scout.steps_taken() + self.stride;
        let mut depths = Depths::at(self.scout.depth());
        while self.scout.steps_taken() < target && !self.frontier().over {
            self.scout.advance(target, 0, &mut depths);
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
            snapshot: self.scout.snapshot(),
            depths: Depths::at(self.scout.depth()),
        });
        keep_within_budget();
    }

    /// Moves a solver to the first position at which `measure` reaches `count`, or to the frontier
    /// if that comes first. Returns whether it got there in time.
    pub fn reach(
        &self,
        solver: &mut Solver,
        measure: Measure,
        count: u64,
        out_of_time: OutOfTime,
    ) -> bool {
        let short = |progress: &Progress| progress.measured(measure) < count;
        if short(self.frontier()) {
            solver.restore(&self.scout.snapshot());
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
                Measure::Solutions => self.stride,
                _ => self.stride.min(count - solver.progress.measured(measure)),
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
        let solved = solver.counts().solved;
        let passes_solution = |now: &Progress| route.stop_at_solution && now.counts.solved > solved;
        let stopped = |solver: &Solver| {
            solver.steps_taken() >= target
                || solver.depth() < route.floor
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
            let next_stride = (solver.steps_taken() + 1).next_multiple_of(self.stride);
            solver.advance(next_stride.min(target), route.floor, depths);
            if !stopped(solver) && out_of_time() {
                return false;
            }
        }
        true
    }
}
