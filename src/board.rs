//! The grid during a search: the givens, and a stack of the digits placed on top of them.
//!
//! It keeps each unit's digits as a set, so erasing a digit that a unit held twice would lose both.
//! A method never places a digit that clashes. A recording may, so it keeps cells of its own.

use crate::grid::{Cell, Digit, DigitSet, MAX_SIZE, Shape, Unit};
use crate::puzzle::Puzzle;
use crate::step::{Reason, Step};

/// A digit that a method put on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placement {
    pub cell: Cell,
    pub digit: Digit,
    /// Set by the methods that tell guesses from deductions.
    pub guess: bool,
}

pub(crate) struct Board {
    pub shape: Shape,
    cells: Vec<u8>,
    /// For each cell, the index of its row, its column and its box.
    homes: Vec<[u8; 3]>,
    /// For each kind of unit and each index, the digits that it holds.
    held: [[DigitSet; MAX_SIZE]; 3],
    stack: Vec<Placement>,
}

impl Board {
    pub fn new(puzzle: &Puzzle) -> Self {
        let shape = puzzle.shape;
        let count = puzzle.cells().len();
        let homes = |cell| Unit::ALL.map(|unit| shape.unit_index(cell, unit) as u8);
        let mut board = Self {
            shape,
            cells: vec![0; count],
            homes: shape.cells().map(homes).collect(),
            held: Default::default(),
            // Room for every cell, so that no step allocates.
            stack: Vec::with_capacity(count),
        };
        for (cell, &given) in shape.cells().zip(puzzle.cells()) {
            if given != 0 {
                board.write(cell, Digit(given));
            }
        }
        board
    }

    /// In reading order, with 0 for a blank.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// The placements still standing, oldest first.
    pub fn stack(&self) -> &[Placement] {
        &self.stack
    }

    #[inline(always)]
    pub fn digit_at(&self, cell: Cell) -> Option<Digit> {
        Some(Digit(self.cells[cell.index()])).filter(|digit| digit.0 != 0)
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        let cells = self.shape.cells();
        cells.filter(|&cell| self.digit_at(cell).is_none())
    }

    /// Which row, column or box the cell is in.
    #[inline(always)]
    pub fn home(&self, cell: Cell, unit: Unit) -> usize {
        self.homes[cell.index()][unit as usize].into()
    }

    /// The digits in one row, column or box.
    #[inline(always)]
    pub fn held(&self, unit: Unit, index: usize) -> DigitSet {
        self.held[unit as usize][index]
    }

    /// The digits that none of the cell's units holds.
    #[inline(always)]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        let held = |unit| self.held(unit, self.home(cell, unit)).0;
        let taken = held(Unit::Row) | held(Unit::Column) | held(Unit::Box);
        DigitSet(self.shape.all_digits().0 & !taken)
    }

    /// The first of the cell's units, in `order`, that holds the digit, and where it holds it.
    pub fn find_clash(&self, cell: Cell, digit: Digit, order: [Unit; 3]) -> Option<(Unit, Cell)> {
        let holds = |&unit: &Unit| self.held(unit, self.home(cell, unit)).contains(digit);
        let unit = order.into_iter().find(holds)?;
        let mut members = self.shape.members(unit, self.home(cell, unit));
        let clash = members.find(|&other| self.digit_at(other) == Some(digit))?;
        Some((unit, clash))
    }

    /// Puts a candidate into an empty cell, and returns the step that says so.
    pub fn place(&mut self, cell: Cell, digit: Digit, reason: Reason) -> Step {
        let guess = matches!(
            reason,
            Reason::Guess { .. } | Reason::Meets { options: 2.., .. }
        );
        self.push(Placement { cell, digit, guess });
        Step::Place {
            cell,
            digit,
            reason,
        }
    }

    /// Puts a candidate into an empty cell.
    pub fn push(&mut self, placement: Placement) {
        debug_assert!(self.candidates(placement.cell).contains(placement.digit));
        self.write(placement.cell, placement.digit);
        self.stack.push(placement);
    }

    /// Erases the latest placement. Givens are not on the stack, so they never go.
    pub fn pop(&mut self) -> Option<Placement> {
        let placement = self.stack.pop()?;
        self.cells[placement.cell.index()] = 0;
        for unit in Unit::ALL {
            let home = self.home(placement.cell, unit);
            self.held[unit as usize][home].remove(placement.digit);
        }
        Some(placement)
    }

    /// Makes `stack` the standing placements, redoing only those that differ.
    pub fn restack(&mut self, stack: &[Placement]) {
        let pairs = self.stack.iter().zip(stack);
        let shared = pairs.take_while(|(old, new)| old == new).count();
        while self.stack.len() > shared {
            self.pop();
        }
        for &placement in &stack[shared..] {
            self.push(placement);
        }
    }

    fn write(&mut self, cell: Cell, digit: Digit) {
        self.cells[cell.index()] = digit.0;
        for unit in Unit::ALL {
            let home = self.home(cell, unit);
            self.held[unit as usize][home].insert(digit);
        }
    }
}
