//! Forward checking: backtracking that keeps a domain for each empty cell. A placed digit is pruned
//! from the domains of the cell's peers, so a dead end shows as soon as any domain is empty.
//!
//! ```text
//! solve():
//!   if a domain is empty: dead end
//!   if the board is full: return solved
//!   for digit in next cell's domain:
//!     put digit in cell
//!     prune digit from each peer
//!     if solve(): return solved
//!     erase cell, restore domains
//!   return dead end
//! ```

use super::domains::{Assignment, Domains, Pruning, Spread};
use super::orderings::{choose_cell, next_digit, rules_out};
use super::{
    CellOrder, Description, DigitOrder, Feature, Machine, Method, Options, USUAL_HORIZON, start,
};
use crate::board::Board;
use crate::grid::{Cell, Digit, DigitSet};
use crate::marks::{Marks, Propagation};
use crate::step::{Need, Reason, Step};

/// What the search does next.
#[derive(Clone, Copy)]
pub(super) enum Next {
    /// Prune one digit or, when none is left to prune, choose a cell.
    Prune,
    /// Say that this cell's domain is empty.
    Stuck(Cell),
    /// Say that pruning can do no more, before this guess.
    Stall { cell: Cell, digit: Digit },
    /// Put this digit into this cell.
    Place { cell: Cell, digit: Digit },
    /// Erase the latest placement, because `dead_end` ran out of digits or a solution was found.
    Erase { dead_end: Option<Cell> },
}

/// With `AC3` it is arc consistency, whose pruning spreads further.
pub(super) struct ForwardChecking<const AC3: bool>(Search);

struct Search {
    domains: Domains,
    options: Options,
    next: Next,
}

impl Search {
    fn step(&mut self, board: &mut Board) -> Step {
        match self.next {
            Next::Prune => match self.domains.prune_next() {
                Some(Pruning { cell, digit, by }) => {
                    if self.domains.of(cell).is_empty() {
                        self.next = Next::Stuck(cell);
                    }
                    Step::Prune { cell, digit, by }
                }
                None => self.start_on_a_cell(board),
            },
            Next::Stuck(cell) => {
                let (dead_end, need) = (Some(cell), Need::Cell(cell));
                self.next = Next::Erase { dead_end };
                Step::Stuck { need }
            }
            Next::Stall { cell, digit } => {
                self.next = Next::Place { cell, digit };
                Step::Stall
            }
            Next::Place { cell, digit } => {
                let reason = match self.domains.of(cell).len() {
                    1 => Reason::OnlyCandidate,
                    options => Reason::Guess { options },
                };
                self.domains.assign(cell, digit);
                self.next = Next::Prune;
                board.place(cell, digit, reason)
            }
            Next::Erase { dead_end } => {
                let Some(Assignment { cell, digit, .. }) = self.domains.unassign() else {
                    return Step::Exhausted;
                };
                board.pop();
                self.next = self.after_digit(cell, Some(digit));
                Step::Backtrack {
                    cell,
                    digit,
                    dead_end,
                }
            }
        }
    }

    fn start_on_a_cell(&mut self, board: &mut Board) -> Step {
        let Some(cell) = choose_cell(&self.domains, self.options.cell_order) else {
            self.next = Next::Erase { dead_end: None };
            return Step::Solved;
        };
        self.next = self.after_digit(cell, None);
        self.step(board)
    }

    /// The loop goes on to the cell's next digit. After the last one, the cell is a dead end.
    fn after_digit(&self, cell: Cell, tried: Option<Digit>) -> Next {
        let domain = self.domains.of(cell);
        let stalls = self.domains.spread == Spread::UntilConsistent && domain.len() > 1;
        match next_digit(
            &self.domains,
            self.options.digit_order,
            (cell, domain),
            tried,
        ) {
            Some(digit) if stalls => Next::Stall { cell, digit },
            Some(digit) => Next::Place { cell, digit },
            None => Next::Erase {
                dead_end: Some(cell),
            },
        }
    }

    fn marks(&self, latest: Option<Step>, marks: &mut Marks) {
        marks.pencil.copy_from_slice(self.domains.all());
        let mut notes = Propagation::default();
        if self.domains.spread == Spread::UntilConsistent && matches!(self.next, Next::Prune) {
            notes.queue = self.domains.waiting_arcs();
        }
        match (latest, self.domains.assignments().last()) {
            (Some(Step::Place { .. }), Some(&placed)) => self.explain(placed, marks, &mut notes),
            (Some(Step::Backtrack { cell, digit, .. }), _) => {
                notes.restored = self.pruned_by(cell, digit);
            }
            _ => {}
        }
        marks.propagation = Some(notes);
    }

    /// Why this cell and this digit were chosen. The placement has pruned nothing yet.
    fn explain(&self, placed: Assignment, marks: &mut Marks, notes: &mut Propagation) {
        let (cell, domain, domains) = (placed.cell, placed.domain, &self.domains);
        let after = |tried| next_digit(domains, self.options.digit_order, (cell, domain), tried);
        let mut tried = None;
        while after(tried) != Some(placed.digit) {
            (tried, marks.erased) = (after(tried), marks.erased + 1);
        }
        marks.options = domain.len();
        let Options {
            cell_order,
            digit_order,
            ..
        } = self.options;
        let ties = domains
            .all()
            .iter()
            .filter(|other| other.len() == domain.len());
        notes.ties = (cell_order != CellOrder::Reading).then(|| ties.count() as u16);
        notes.degree = (cell_order == CellOrder::MrvDegree).then(|| domains.degree(cell));
        notes.rules_out =
            (digit_order == DigitOrder::Lcv).then(|| rules_out(domains, cell, placed.digit));
    }

    /// For each cell, the digits that this placement prunes. They are what its backtrack restores.
    fn pruned_by(&self, cell: Cell, digit: Digit) -> Vec<DigitSet> {
        let mut after = self.domains.clone();
        after.assign(cell, digit);
        after.prune_all();
        let pairs = self.domains.all().iter().zip(after.all());
        let mut pruned: Vec<_> = pairs
            .map(|(before, after)| DigitSet(before.0 ^ after.0))
            .collect();
        pruned[cell.index()] = DigitSet::default();
        pruned
    }
}

impl<const AC3: bool> Machine for ForwardChecking<AC3> {
    /// With the number of prunings in force.
    type State = (Next, usize);

    fn new(board: &Board, options: Options) -> Self {
        let spread = if AC3 {
            Spread::UntilConsistent
        } else {
            Spread::ToPeers
        };
        let domains = Domains::new(board, spread);
        let emptied = board
            .empty_cells()
            .find(|&cell| domains.of(cell).is_empty());
        Self(Search {
            domains,
            options,
            next: emptied.map_or(Next::Prune, Next::Stuck),
        })
    }

    fn step(&mut self, board: &mut Board) -> Step {
        self.0.step(board)
    }

    fn save(&self) -> Self::State {
        (self.0.next, self.0.domains.pruned())
    }

    fn restore(&mut self, board: &Board, (next, pruned): Self::State) {
        self.0.domains.restore(board, pruned);
        self.0.next = next;
    }

    fn marks(&self, _board: &Board, latest: Option<Step>, marks: &mut Marks) {
        self.0.marks(latest, marks);
    }
}

pub(super) const DESCRIPTION: Description = Description {
    method: Method::ForwardChecking,
    name: "forward-checking",
    start: start::<ForwardChecking<false>>,
    lines: &[
        ("stuck", 1),
        ("solved", 2),
        ("place", 4),
        ("guess", 4),
        ("prune", 5),
        ("backtrack", 7),
        ("exhausted", 8),
    ],
    options: &["all", "cellOrder", "digitOrder"],
    horizon: USUAL_HORIZON,
    features: &[Feature::Searches, Feature::ListsCandidates],
};
