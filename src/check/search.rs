//! Depth-first search that learns where the trouble is.
//!
//! Always taking the need with the fewest ways can wander for hours in an easy part of the grid
//! while a contradiction waits in another. So each need is weighted by how often it has been the
//! dead end, and until a solution turns up the search starts over now and then, keeping the weights.

use super::needs::{MET, Needs, Outcome, Way};
use crate::puzzle::Puzzle;

/// Dead ends before the first fresh start. It grows by half each time, so every search ends.
const FIRST_PATIENCE: u64 = 100;

/// Why [`Search::run`] returned. It can be called again, except after `Exhausted`.
pub(super) enum Pause {
    Solved,
    Exhausted,
    /// The placements allowed are used up.
    Spent,
}

pub(super) struct Search {
    needs: Needs,
    /// The standing guesses, oldest first.
    guesses: Vec<Way>,
    /// The masks as they were before each of those guesses, end to end.
    saved: Vec<u32>,
    /// For each need, one more than the number of times that it could not be met.
    weights: Vec<u32>,
    dead_ends: u64,
    /// The count of dead ends at which to start over.
    patience: u64,
    at_solution: bool,
}

impl Search {
    /// Nothing if the givens clash.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let needs = Needs::new(puzzle)?;
        Some(Self {
            weights: vec![1; needs.masks.len()],
            needs,
            guesses: Vec::new(),
            saved: Vec::new(),
            dead_ends: 0,
            patience: FIRST_PATIENCE,
            at_solution: false,
        })
    }

    pub fn placements(&self) -> u64 {
        self.needs.placements
    }

    /// The cells, after `Pause::Solved`.
    pub fn solution(&self) -> Vec<u8> {
        self.needs.solution()
    }

    /// Goes on to the next solution, without taking the count of placements past `until`.
    pub fn run(&mut self, until: u64) -> Pause {
        if std::mem::take(&mut self.at_solution) && !self.refute_latest_guess() {
            return Pause::Exhausted;
        }
        loop {
            match self.needs.propagate(until) {
                Outcome::Spent => return Pause::Spent,
                Outcome::Stuck(need) => {
                    self.weights[need] = self.weights[need].saturating_add(1);
                    self.dead_ends += 1;
                    if self.dead_ends >= self.patience && self.guesses.len() > 1 {
                        self.patience += self.patience / 2;
                        self.dead_ends = 0;
                        self.return_to(0);
                    } else if !self.refute_latest_guess() {
                        return Pause::Exhausted;
                    }
                }
                Outcome::Settled => match self.most_pressing_need() {
                    Some(_) if self.placements() >= until => return Pause::Spent,
                    Some(need) => self.guess(self.needs.first_way(need)),
                    None => {
                        // To start over now would be to count this solution twice.
                        (self.at_solution, self.patience) = (true, u64::MAX);
                        return Pause::Solved;
                    }
                },
            }
        }
    }

    /// The unmet need with the fewest ways for its weight.
    fn most_pressing_need(&self) -> Option<usize> {
        let (mut best, mut best_ways, mut best_weight) = (None, 1, 0);
        for (need, (&mask, &weight)) in self.needs.masks.iter().zip(&self.weights).enumerate() {
            let ways = u64::from(mask.count_ones());
            let weight = u64::from(if mask < MET { weight } else { 0 });
            if ways * best_weight < best_ways * weight {
                (best, best_ways, best_weight) = (Some(need), ways, weight);
            }
        }
        best
    }

    fn guess(&mut self, way: Way) {
        self.saved.extend_from_slice(&self.needs.masks);
        self.guesses.push(way);
        self.needs.place(way);
    }

    /// Undoes the latest guess and rules it out. Returns false if there is none.
    fn refute_latest_guess(&mut self) -> bool {
        let Some(&way) = self.guesses.last() else {
            return false;
        };
        self.return_to(self.guesses.len() - 1);
        self.needs.rule_out(way);
        true
    }

    /// Goes back to when only `depth` guesses stood.
    fn return_to(&mut self, depth: usize) {
        let masks = &mut self.needs.masks;
        let (start, length) = (depth * masks.len(), masks.len());
        masks.copy_from_slice(&self.saved[start..start + length]);
        self.saved.truncate(start);
        self.guesses.truncate(depth);
    }
}
