//! The domain of each empty cell, which is the set of digits that it may still take, and the pruning
//! that narrows it.
//!
//! Each constraint says that two peers differ: cells that share a row, a column or a box. So the
//! arc from one cell to another removes a digit only when the other is down to that one digit. The
//! queue of AC-3 therefore lists only such cells, each standing for all the arcs that lead to it.

use crate::board::Board;
use crate::grid::{Cell, Digit, DigitSet, MAX_SIZE, Shape, Unit};

/// How far pruning spreads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spread {
    /// From a placed digit to the cell's peers, and no further.
    ToPeers,
    /// Also from every domain that comes down to one digit, until all arcs are consistent.
    UntilConsistent,
}

/// `digit` left the domain of `cell` because of its peer `by`.
pub(super) struct Pruning {
    pub cell: Cell,
    pub digit: Digit,
    pub by: Cell,
}

/// A placement, with what is needed to undo it.
#[derive(Clone, Copy)]
pub(super) struct Assignment {
    pub cell: Cell,
    pub digit: Digit,
    /// The cell's domain when it was chosen.
    pub domain: DigitSet,
    /// The length of the trail before it.
    trail_length: usize,
}

#[derive(Clone)]
pub(super) struct Domains {
    pub spread: Spread,
    shape: Shape,
    /// For each cell. A cell that is filled has an empty set.
    sets: Vec<DigitSet>,
    /// The cells of each row, then of each column, then of each box.
    members: Vec<Cell>,
    /// For each cell, where its row, its column and its box start in `members`.
    homes: Vec<[u16; 3]>,
    /// A bit for each empty cell, by its column and by its row. They make `degree` quick.
    empty_in_row: [u32; MAX_SIZE],
    empty_in_column: [u32; MAX_SIZE],
    assignments: Vec<Assignment>,
    /// Every pruning in force, oldest first, so that a backtrack can undo them.
    trail: Vec<(Cell, Digit)>,
    /// Cells with one digit, which their peers must lose. Those before `front` are done.
    queue: Vec<(Cell, Digit)>,
    front: usize,
    /// How many of its three units the cell at the front is done with.
    units_done: usize,
}

impl Domains {
    /// The candidates that the givens leave.
    pub fn new(board: &Board, spread: Spread) -> Self {
        let (shape, area) = (board.shape, board.cells().len());
        let mut sets = vec![DigitSet::default(); area];
        let mut most_prunings = 0;
        for cell in board.empty_cells() {
            sets[cell.index()] = board.candidates(cell);
            most_prunings += usize::from(sets[cell.index()].len());
        }
        let (mut members, mut homes) = (Vec::with_capacity(3 * area), vec![[0; 3]; area]);
        for unit in Unit::ALL {
            for index in 0..shape.size {
                let start = members.len() as u16;
                for cell in shape.members(unit, index) {
                    homes[cell.index()][unit as usize] = start;
                    members.push(cell);
                }
            }
        }
        let mut domains = Self {
            spread,
            shape,
            sets,
            members,
            homes,
            empty_in_row: [0; MAX_SIZE],
            empty_in_column: [0; MAX_SIZE],
            // Each has room for the most that it can hold, so that no step allocates.
            assignments: Vec::with_capacity(area),
            trail: Vec::with_capacity(most_prunings),
            queue: Vec::with_capacity(area),
            front: 0,
            units_done: 0,
        };
        for cell in board.empty_cells() {
            domains.toggle_empty(cell);
        }
        domains.start_over();
        domains
    }

    #[inline(always)]
    pub fn of(&self, cell: Cell) -> DigitSet {
        self.sets[cell.index()]
    }

    /// For each cell in reading order.
    pub fn all(&self) -> &[DigitSet] {
        &self.sets
    }

    pub fn assignments(&self) -> &[Assignment] {
        &self.assignments
    }

    /// How many prunings are in force.
    pub fn pruned(&self) -> usize {
        self.trail.len()
    }

    /// Visits each peer once: those in the cell's row, in its column, and the rest of its box.
    #[inline(always)]
    pub fn for_each_peer(&self, cell: Cell, mut visit: impl FnMut(Cell)) {
        let [row, column, square] = self.homes[cell.index()];
        for start in [row, column] {
            for &peer in self.unit(start) {
                if peer != cell {
                    visit(peer);
                }
            }
        }
        for &peer in self.unit(square) {
            let [its_row, its_column, _] = self.homes[peer.index()];
            if its_row != row && its_column != column {
                visit(peer);
            }
        }
    }

    /// How many empty peers the cell has.
    pub fn degree(&self, cell: Cell) -> u8 {
        let Shape {
            size,
            box_height,
            box_width,
        } = self.shape;
        let (row, column) = (cell.index() / size, cell.index() % size);
        let (top, left) = (row - row % box_height, column - column % box_width);
        let beside = !(1 << column);
        let in_box = ((1 << box_width) - 1) << left;
        let mut count = (self.empty_in_column[column] & !(1 << row)).count_ones();
        for other in top..top + box_height {
            let peers = if other == row {
                beside
            } else {
                beside & in_box
            };
            count += (self.empty_in_row[other] & peers).count_ones();
        }
        count as u8
    }

    /// Fills a cell. Its peers lose the digit in the calls of `prune_next` that follow.
    pub fn assign(&mut self, cell: Cell, digit: Digit) {
        let domain = std::mem::take(&mut self.sets[cell.index()]);
        self.toggle_empty(cell);
        self.assignments.push(Assignment {
            cell,
            digit,
            domain,
            trail_length: self.trail.len(),
        });
        self.clear_queue();
        self.queue.push((cell, digit));
    }

    /// Undoes the latest `assign`, and every pruning since.
    pub fn unassign(&mut self) -> Option<Assignment> {
        let assignment = self.assignments.pop()?;
        self.undo_prunings(assignment.trail_length);
        self.sets[assignment.cell.index()] = assignment.domain;
        self.toggle_empty(assignment.cell);
        Some(assignment)
    }

    /// Makes the next pruning, if the queue has one. It must not be called once a domain is empty.
    pub fn prune_next(&mut self) -> Option<Pruning> {
        loop {
            let &(by, digit) = self.queue.get(self.front)?;
            let unit = self.unit(self.homes[by.index()][self.units_done]);
            let loses = |&&peer: &&Cell| self.of(peer).contains(digit) && peer != by;
            if let Some(&cell) = unit.iter().find(loses) {
                self.sets[cell.index()].remove(digit);
                self.trail.push((cell, digit));
                self.enqueue_if_single(cell);
                return Some(Pruning { cell, digit, by });
            }
            self.units_done += 1;
            if self.units_done == Unit::ALL.len() {
                (self.front, self.units_done) = (self.front + 1, 0);
            }
        }
    }

    /// Prunes until nothing is left to prune, or a domain is empty.
    pub fn prune_all(&mut self) {
        while self
            .prune_next()
            .is_some_and(|pruning| !self.of(pruning.cell).is_empty())
        {}
    }

    /// The arcs in the queue that would remove a digit now: the cell to lose it, and the cause.
    pub fn waiting_arcs(&self) -> Vec<[Cell; 2]> {
        let mut arcs = Vec::new();
        for &(by, digit) in &self.queue[self.front..] {
            self.for_each_peer(by, |peer| {
                if self.of(peer).contains(digit) {
                    arcs.push([peer, by]);
                }
            });
        }
        arcs
    }

    /// Goes to the state in which the board's placements stand, with `pruned` prunings in force.
    /// The domains depend on the placements alone, so only those that differ are undone and redone.
    pub fn restore(&mut self, board: &Board, pruned: usize) {
        let pairs = self.assignments.iter().zip(board.stack());
        let shared = pairs.take_while(|(old, new)| (old.cell, old.digit) == (new.cell, new.digit));
        // The last one that is shared is redone too, since its pruning may have gone too far.
        let kept = shared.count().saturating_sub(1);
        while self.assignments.len() > kept {
            self.unassign();
        }
        if kept == 0 {
            self.start_over();
        }
        for placement in &board.stack()[kept..] {
            self.prune_all();
            self.assign(placement.cell, placement.digit);
        }
        while self.trail.len() < pruned && self.prune_next().is_some() {}
    }

    /// Goes back to before the first pruning. No cell may be assigned.
    fn start_over(&mut self) {
        self.undo_prunings(0);
        for cell in (0..self.sets.len()).map(Cell::at) {
            self.enqueue_if_single(cell);
        }
    }

    fn undo_prunings(&mut self, keep: usize) {
        for &(cell, digit) in &self.trail[keep..] {
            self.sets[cell.index()].insert(digit);
        }
        self.trail.truncate(keep);
        self.clear_queue();
    }

    fn enqueue_if_single(&mut self, cell: Cell) {
        if self.spread == Spread::UntilConsistent
            && let Some(digit) = self.of(cell).single()
        {
            self.queue.push((cell, digit));
        }
    }

    fn toggle_empty(&mut self, cell: Cell) {
        let (row, column) = (
            cell.index() / self.shape.size,
            cell.index() % self.shape.size,
        );
        self.empty_in_row[row] ^= 1 << column;
        self.empty_in_column[column] ^= 1 << row;
    }

    fn clear_queue(&mut self) {
        self.queue.clear();
        (self.front, self.units_done) = (0, 0);
    }

    #[inline(always)]
    fn unit(&self, start: u16) -> &[Cell] {
        &self.members[start.into()..][..self.shape.size]
    }
}
