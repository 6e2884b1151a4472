//! A recorded board, and the search that its writes imply.
//!
//! A recording says nothing of calls and returns. But a search only writes to a cell that it has
//! filled already when it has come back to that cell, so such a write ends every placement made
//! since. A digit whose placement has ended, and which was not erased, is **left behind**: it is
//! still on the board, but no longer part of the search.

use super::Write;
use crate::grid::{Cell, Shape, Unit};
use crate::puzzle::Puzzle;

/// Room for every number that a write can hold.
const NUMBERS: usize = 64;

/// A placement that the search still builds on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placed {
    pub cell: Cell,
    /// It may be too big to be a digit.
    pub digit: u8,
    /// The number of the write that made it, counted from 1.
    pub step: usize,
}

pub(crate) struct Trail {
    pub shape: Shape,
    givens: Vec<u8>,
    cells: Vec<u8>,
    /// The sum of the cells, which spares most boards the full test for a solution.
    sum: usize,
    path: Vec<Placed>,
    /// For each cell, where in `path` it is.
    levels: Vec<Option<u16>>,
    /// For each cell, the places in `held` of its row, its column and its box.
    homes: Vec<[usize; 3]>,
    /// For each unit and each digit, how many givens and standing placements hold it.
    held: Vec<[u8; NUMBERS]>,
}

impl Trail {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (shape, givens) = (puzzle.shape, puzzle.cells());
        let home = |cell, unit| unit as usize * shape.size + shape.unit_index(cell, unit);
        let homes = |cell| Unit::ALL.map(|unit| home(cell, unit));
        let mut trail = Self {
            shape,
            givens: givens.to_vec(),
            cells: givens.to_vec(),
            sum: sum_of(givens),
            path: Vec::with_capacity(givens.len()),
            levels: vec![None; givens.len()],
            homes: shape.cells().map(homes).collect(),
            held: vec![[0; NUMBERS]; 3 * shape.size],
        };
        for (cell, &digit) in shape.cells().zip(givens).filter(|(_, digit)| **digit != 0) {
            trail.count(cell, digit, 1);
        }
        trail
    }

    /// Takes in write number `step`.
    pub fn apply(&mut self, write: Write, step: usize) {
        let (cell, digit) = (write.cell(), write.digit());
        if let Some(level) = self.level_of(cell) {
            self.go_back_to(level);
        }
        let old = std::mem::replace(&mut self.cells[cell.index()], digit);
        self.sum = self.sum + usize::from(digit) - usize::from(old);
        if digit != 0 && self.given_at(cell).is_none() {
            self.push(Placed { cell, digit, step });
        }
    }

    /// Goes to the state with this board and these standing placements.
    pub fn restore(&mut self, cells: &[u8], path: impl Iterator<Item = Placed>) {
        self.go_back_to(0);
        path.for_each(|placed| self.push(placed));
        self.cells.copy_from_slice(cells);
        self.sum = sum_of(cells);
    }

    /// The board as the program left it, in reading order.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// The standing placements, oldest first.
    pub fn path(&self) -> &[Placed] {
        &self.path
    }

    /// How many placements stood before the one in this cell, if it has one.
    pub fn level_of(&self, cell: Cell) -> Option<usize> {
        self.levels[cell.index()].map(usize::from)
    }

    pub fn given_at(&self, cell: Cell) -> Option<u8> {
        Some(self.givens[cell.index()]).filter(|&digit| digit != 0)
    }

    /// Whether the search has yet to fill the cell. A digit left behind does not count.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.given_at(cell).is_none() && self.level_of(cell).is_none()
    }

    /// How many givens and standing placements hold the digit, in one of the cell's units.
    pub fn holders(&self, cell: Cell, unit: Unit, digit: u8) -> u8 {
        self.held[self.homes[cell.index()][unit as usize]][usize::from(digit)]
    }

    /// The digits that no given or standing placement in the cell's units holds.
    pub fn candidates(&self, cell: Cell) -> impl Iterator<Item = u8> {
        let absent = move |digit, unit| self.holders(cell, unit, digit) == 0;
        let fits = move |&digit: &u8| Unit::ALL.into_iter().all(|unit| absent(digit, unit));
        (1..=self.shape.size as u8).filter(fits)
    }

    /// The other cells of one of the cell's units.
    pub fn peers(&self, cell: Cell, unit: Unit) -> impl Iterator<Item = Cell> + use<> {
        let members = self.shape.members(unit, self.shape.unit_index(cell, unit));
        members.filter(move |&other| other != cell)
    }

    /// The first unit in which a standing placement repeats a digit.
    pub fn broken_unit(&self, Placed { cell, digit, .. }: Placed) -> Option<Unit> {
        let repeats = |&unit: &Unit| self.holders(cell, unit, digit) > 1;
        Unit::ALL.into_iter().find(repeats)
    }

    /// A given, or an older placement, whose digit a standing placement repeats.
    pub fn clash(&self, placed: Placed) -> Option<(Unit, Cell)> {
        self.broken_unit(placed)?;
        let older_digit = |other| match self.level_of(other).map(|level| self.path[level]) {
            Some(older) => (older.step < placed.step).then_some(older.digit),
            None => self.given_at(other),
        };
        Unit::ALL.into_iter().find_map(|unit| {
            let mut peers = self.peers(placed.cell, unit);
            let other = peers.find(|&other| older_digit(other) == Some(placed.digit))?;
            Some((unit, other))
        })
    }

    /// Whether the board is a solution of the puzzle.
    pub fn is_solved(&self) -> bool {
        let size = self.shape.size;
        self.sum == size * size * (size + 1) / 2 && self.is_solution(&self.cells)
    }

    /// Whether these cells keep the givens, and have each digit once in each unit.
    pub fn is_solution(&self, cells: &[u8]) -> bool {
        let mut seen = vec![0u32; self.held.len()];
        let mut keeps_the_rules = |index: usize| {
            let digit = cells[index];
            let first_in = |&home: &usize| {
                seen[home] ^= 1 << digit;
                seen[home] & 1 << digit != 0
            };
            (1..=self.shape.size).contains(&digit.into())
                && [0, digit].contains(&self.givens[index])
                && self.homes[index].iter().all(first_in)
        };
        cells.len() == self.givens.len() && (0..cells.len()).all(&mut keeps_the_rules)
    }

    fn push(&mut self, placed: Placed) {
        self.levels[placed.cell.index()] = Some(self.path.len() as u16);
        self.count(placed.cell, placed.digit, 1);
        self.path.push(placed);
    }

    /// Ends the placements from this level on. Their digits stay on the board.
    fn go_back_to(&mut self, level: usize) {
        while self.path.len() > level
            && let Some(placed) = self.path.pop()
        {
            self.levels[placed.cell.index()] = None;
            self.count(placed.cell, placed.digit, -1);
        }
    }

    fn count(&mut self, cell: Cell, digit: u8, change: i8) {
        for home in self.homes[cell.index()] {
            let held = &mut self.held[home][usize::from(digit)];
            *held = held.wrapping_add_signed(change);
        }
    }
}

fn sum_of(cells: &[u8]) -> usize {
    cells.iter().map(|&digit| usize::from(digit)).sum()
}
