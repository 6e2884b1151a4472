//! Depth-first search that learns where the trouble is.
//!
//! Always branching on the constraint with the fewest options can wander for hours in an easy part
//! of the grid while a contradiction waits in another. So each constraint is weighted by how often
//! it has failed. Until a solution turns up, the search also restarts now and then with those weights.

use super::constraints::{Constraints, MET, Outcome};
use crate::exact_cover::CoverOption;
use crate::puzzle::Puzzle;

/// Dead ends before the first restart. It grows by half each time, so every search ends.
const FIRST_RESTART: u64 = 100;

/// Why [`Search::run`] returned. It can be called again, except after `Exhausted`.
pub(super) enum Pause {
    Solved,
    Exhausted,
    /// The placements allowed are used up.
    OverBudget,
}

pub(super) struct Search {
    constraints: Constraints,
    /// The standing guesses, oldest first.
    guesses: Vec<CoverOption>,
    /// The masks as they were before each of those guesses, end to end.
    saved: Vec<u32>,
    /// For each constraint, one more than the number of times that it could not be met.
    weights: Vec<u32>,
    dead_ends: u64,
    /// The count of dead ends at which to start over.
    restart_at: u64,
    at_solution: bool,
}

impl Search {
    /// Nothing if the givens clash.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let constraints = Constraints::new(puzzle)?;
        Some(Self {
            weights: vec![1; constraints.masks.len()],
            constraints,
            guesses: Vec::new(),
            saved: Vec::new(),
            dead_ends: 0,
            restart_at: FIRST_RESTART,
            at_solution: false,
        })
    }

    pub fn placements(&self) -> u64 {
        self.constraints.placements
    }

    /// The cells, after `Pause::Solved`.
    pub fn solution(&self) -> Vec<u8> {
        self.constraints.solution()
    }

    /// Goes on to the next solution, without taking the count of placements past `until`.
    pub fn run(&mut self, until: u64) -> Pause {
        if std::mem::take(&mut self.at_solution) && !self.refute_latest_guess() {
            return Pause::Exhausted;
        }
        loop {
            match self.constraints.propagate(until) {
                Outcome::OverBudget => return Pause::OverBudget,
                Outcome::Stuck(constraint) => {
                    self.weights[constraint] = self.weights[constraint].saturating_add(1);
                    self.dead_ends += 1;
                    if self.dead_ends >= self.restart_at && self.guesses.len() > 1 {
                        self.restart_at += self.restart_at / 2;
                        self.dead_ends = 0;
                        self.return_to(0);
                    } else if !self.refute_latest_guess() {
                        return Pause::Exhausted;
                    }
                }
                Outcome::Settled => match self.hardest_constraint() {
                    Some(_) if self.placements() >= until => return Pause::OverBudget,
                    Some(constraint) => self.guess(self.constraints.first_option(constraint)),
                    None => {
                        // To start over now would be to count this solution twice.
                        (self.at_solution, self.restart_at) = (true, u64::MAX);
                        return Pause::Solved;
                    }
                },
            }
        }
    }

    /// The unmet constraint with the fewest options, weighted by its past failures.
    fn hardest_constraint(&self) -> Option<usize> {
        let (mut best, mut best_options, mut best_weight) = (None, 1, 0);
        for (constraint, (&mask, &weight)) in
            self.constraints.masks.iter().zip(&self.weights).enumerate()
        {
            let options = u64::from(mask.count_ones());
            let weight = u64::from(if mask < MET { weight } else { 0 });
            if options * best_weight < best_options * weight {
                (best, best_options, best_weight) = (Some(constraint), options, weight);
            }
        }
        best
    }

    fn guess(&mut self, option: CoverOption) {
        self.saved.extend_from_slice(&self.constraints.masks);
        self.guesses.push(option);
        self.constraints.place(option);
    }

    /// Undoes the latest guess and rules it out. Returns false if there is none.
    fn refute_latest_guess(&mut self) -> bool {
        let Some(&option) = self.guesses.last() else {
            return false;
        };
        self.return_to(self.guesses.len() - 1);
        self.constraints.rule_out(option);
        true
    }

    /// Goes back to when only `depth` guesses stood.
    fn return_to(&mut self, depth: usize) {
        let masks = &mut self.constraints.masks;
        let (start, length) = (depth * masks.len(), masks.len());
        masks.copy_from_slice(&self.saved[start..start + length]);
        self.saved.truncate(start);
        self.guesses.truncate(depth);
    }
}
