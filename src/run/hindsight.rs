//! What becomes of the digits that stand at some position.

use super::{OutOfTime, Route, Scan};
use crate::progress::{Depths, Measure};
use crate::run::solver::Solver;
use crate::run::tree::Bar;

/// The standing placements, oldest first, fall into three bands: sound, not yet known, doomed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Outlook {
    /// This many are part of a solution.
    pub sound: usize,
    /// Those from this level on are taken back without having led to one.
    pub doomed_from: usize,
}

impl Scan {
    /// The outlook from where `probe` stands. It moves the probe on.
    pub fn outlook(&self, probe: &mut Solver, out_of_time: OutOfTime) -> Outlook {
        let solved_at = probe.progress.solved_at;
        let proven = probe.began.partition_point(|&began| began <= solved_at);
        let mut depths = Depths::at(probe.depth());
        let route = Route {
            target: u64::MAX,
            floor: 0,
            stop_at_solution: true,
        };
        self.walk(probe, route, &mut depths, out_of_time);
        // What is never erased on the way to the next solution is part of it.
        let lasting = proven.max(depths.least.into());
        let found = probe.progress.solved_at > solved_at;
        Outlook {
            sound: if found { lasting } else { proven },
            doomed_from: lasting,
        }
    }

    /// The whole life of the placement that stands at `level` at `position`, as far as is known.
    pub fn bar_at(
        &self,
        probe: &mut Solver,
        position: u64,
        level: usize,
        out_of_time: OutOfTime,
    ) -> Option<Bar> {
        if !self.move_to(probe, Measure::Steps, position, out_of_time) || level >= probe.depth() {
            return None;
        }
        let mut bar = Bar::standing(probe, level);
        let route = Route {
            target: u64::MAX,
            floor: level + 1,
            stop_at_solution: false,
        };
        self.walk(probe, route, &mut Depths::at(0), out_of_time);
        bar.update(probe);
        Some(bar)
    }
}
