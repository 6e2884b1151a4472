//! Counts the placements in a whole dead end of a 9×9 grid.
//!
//! A count needs no order. So this takes a row at a time, and fills it in every possible way on
//! every board that has got so far, eight boards at once. Those whose row gets complete are the next
//! generation. When a generation is empty, the whole dead end has been counted.

use std::cell::RefCell;

use super::lanes::{LANES, Lanes, Packer, any, lowest, occupied};
use crate::board::Board;
use crate::grid::{Cell, Unit};

pub(super) const SIZE: usize = 9;
const MOST_BOARDS: usize = 4000;

/// All that later rows can see of a board is which digits are free in its nine columns, and in the
/// three boxes of the current band. These are its units, in that order.
const UNITS: usize = SIZE + 3;

/// The digits free in one unit, on each board of a generation.
type FreeDigits = [i16; MOST_BOARDS + LANES];
type Generation = [FreeDigits; UNITS];

thread_local! {
    /// About 200 KB, shared by all runs, and made on first use.
    static WORKSPACE: RefCell<Option<(Vec<FreeDigits>, RowFiller)>> = const { RefCell::new(None) };
}

/// What a dead end holds.
pub(super) struct DeadEnd {
    pub placements: u32,
    /// The greatest depth within it.
    pub deepest: usize,
}

/// Counts every way to go on from the board, whose empty cells are `blanks`. It gives up if there
/// are over `most` placements, if a generation is too large, or if there is a solution.
pub(super) fn count_placements(board: &Board, blanks: &[Cell], most: u32) -> Option<DeadEnd> {
    WORKSPACE.with_borrow_mut(|workspace| {
        let (generations, filler) = workspace.get_or_insert_with(|| {
            let mut filler = RowFiller::default();
            filler.packers.extend((0..1 << LANES).map(Packer::new));
            (vec![[0; MOST_BOARDS + LANES]; 2 * UNITS], filler)
        });
        let (mut parents, rest) = generations.split_first_chunk_mut()?;
        let mut children = rest.first_chunk_mut()?;
        let free = |unit, index| (board.shape.all_digits().0 ^ board.held(unit, index).0) as i16;
        for (column, unit) in parents[..SIZE].iter_mut().enumerate() {
            unit[0] = free(Unit::Column, column);
        }
        let mut dead_end = DeadEnd {
            placements: 0,
            deepest: board.stack().len(),
        };
        let (mut boards, mut band) = (1, None);
        let row_of = |cell: &Cell| cell.index() / SIZE;
        for cells in blanks.chunk_by(|one, next| row_of(one) == row_of(next)) {
            let row = row_of(&cells[0]);
            if band.replace(row / 3) != Some(row / 3) {
                for (across, unit) in parents[SIZE..].iter_mut().enumerate() {
                    unit[..boards].fill(free(Unit::Box, row / 3 * 3 + across));
                }
            }
            filler.start(cells, free(Unit::Row, row));
            // The lanes past the last board must find no digit to place.
            parents[filler.columns[0]][boards..][..LANES].fill(0);
            for first in (0..boards).step_by(LANES) {
                dead_end.placements += filler.fill(parents, first, children, most);
                if dead_end.placements > most || filler.completed > MOST_BOARDS {
                    return None;
                }
            }
            dead_end.deepest += filler.reached;
            boards = filler.completed;
            if boards == 0 {
                return Some(dead_end);
            }
            (parents, children) = (children, parents);
        }
        None
    })
}

/// A blank of the row in which some lane still has digits to try.
#[derive(Clone, Copy, Default)]
struct Fork {
    blank: usize,
    free: Lanes,
    untried: Lanes,
}

/// Backtracks through one row. Each lane takes its own next digit, and idles once it has none.
#[derive(Default)]
struct RowFiller {
    /// How many blanks the row has, their columns, and the digits that it lacks.
    blanks: usize,
    columns: [usize; SIZE],
    lacking: Lanes,
    /// For each blank, the digits that its column and its box allow. Past the last, none is left.
    allowed: [Lanes; SIZE + 1],
    /// For each column, the digit that the row now has in it, unless that is a given.
    placed: [Lanes; SIZE],
    forks: [Fork; SIZE],
    /// The most blanks filled on any board, and how many boards have completed the row.
    reached: usize,
    completed: usize,
    /// One for each set of lanes.
    packers: Vec<Packer>,
}

impl RowFiller {
    fn start(&mut self, cells: &[Cell], lacking: i16) {
        for (column, cell) in self.columns.iter_mut().zip(cells) {
            *column = cell.index() % SIZE;
        }
        self.blanks = cells.len();
        self.lacking = Lanes::splat(lacking);
        self.placed = [Lanes::ZERO; SIZE];
        (self.reached, self.completed) = (0, 0);
    }

    /// Fills the row on the eight boards from `first`. Returns the number of placements, and
    /// stops soon after they pass `most`: an empty row alone can have a million.
    #[inline(never)]
    fn fill(
        &mut self,
        parents: &Generation,
        first: usize,
        children: &mut Generation,
        most: u32,
    ) -> u32 {
        let read = |unit: usize| Lanes::from_slice_unaligned(&parents[unit][first..first + LANES]);
        for (allowed, &column) in self.allowed.iter_mut().zip(&self.columns[..self.blanks]) {
            *allowed = read(column) & read(SIZE + column / 3);
        }
        let (mut blank, mut forks, mut placements) = (0, 0, 0);
        let (mut free, mut untried) = (self.lacking, self.lacking & self.allowed[0]);
        if !any(untried) {
            return 0;
        }
        loop {
            let (alive, digits) = (occupied(untried), lowest(untried));
            placements += alive.move_mask().count_ones();
            self.placed[self.columns[blank]] = digits;
            // Stored either way and then counted or not, since a branch would often be guessed wrong.
            untried ^= digits;
            self.forks[forks] = Fork {
                blank,
                free,
                untried,
            };
            forks += usize::from(any(untried));

            blank += 1;
            self.reached = self.reached.max(blank);
            free = (free ^ digits) & alive;
            untried = free & self.allowed[blank];
            if any(untried) {
                continue;
            }
            if blank == self.blanks && self.completed <= MOST_BOARDS {
                let complete = alive.move_mask();
                let (packer, completed) = (self.packers[complete as usize], self.completed);
                let mut inherit = |unit: usize, digits: Lanes| {
                    children[unit][completed..completed + LANES]
                        .copy_from_slice(&packer.pack(read(unit) ^ digits));
                    digits
                };
                for across in 0..3 {
                    let mut column = |n| inherit(3 * across + n, self.placed[3 * across + n]);
                    let in_box = column(0) | column(1) | column(2);
                    inherit(SIZE + across, in_box);
                }
                self.completed += complete.count_ones() as usize;
            }
            if forks == 0 || placements > most {
                return placements;
            }
            forks -= 1;
            Fork {
                blank,
                free,
                untried,
            } = self.forks[forks];
        }
    }
}
