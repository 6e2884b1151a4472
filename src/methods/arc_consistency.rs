//! Maintaining arc consistency: forward checking whose pruning spreads. A domain that comes down to
//! one digit is pruned from its own peers in turn, which is the algorithm AC-3. It runs at the start
//! and after each placement, and the search guesses only when it can do no more.
//!
//! ```text
//! solve():
//!   AC-3: prune along each queued arc
//!   if a domain is empty: dead end
//!   if the board is full: return solved
//!   for digit in next cell's domain:
//!     put it in cell, queue its arcs
//!     if solve(): return solved
//!     erase cell, restore domains
//!   return dead end
//! ```
//!
//! The search is that of `forward_checking`, and the queue is in `domains`.

use super::forward_checking::{self, ForwardChecking};
use super::{Description, Feature, Method, start};

pub(super) const DESCRIPTION: Description = Description {
    method: Method::ArcConsistency,
    name: "arc-consistency",
    start: start::<ForwardChecking<true>>,
    lines: &[
        ("prune", 1),
        ("stuck", 2),
        ("solved", 3),
        ("stall", 4),
        ("place", 5),
        ("guess", 5),
        ("backtrack", 7),
        ("exhausted", 8),
    ],
    features: &[
        Feature::Searches,
        Feature::ListsCandidates,
        Feature::UsesQueue,
    ],
    ..forward_checking::DESCRIPTION
};
