//! Cross-hatching, as on paper: take one digit, strike out the units that hold it, and place it
//! wherever a unit has one spot left. Guess only when a whole round of the digits places nothing.

use super::fewest_candidates::{cell_with_fewest_candidates, pencil_in_candidates};
use super::{Description, Feature, Machine, Method, Options, USUAL_HORIZON, start};
use crate::board::{Board, Placement};
use crate::grid::{Cell, Digit, DigitSet, MAX_SIZE, Unit};
use crate::marks::Marks;
use crate::step::{Need, Reason, Step};

/// People look at the boxes first.
const LOOKING_ORDER: [Unit; 3] = [Unit::Box, Unit::Row, Unit::Column];

/// What the latest step was. It decides both the next step and the marks.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Latest {
    /// A guess, or no step yet.
    Guess,
    /// `cell` was struck for `digit`.
    Strike,
    /// `digit` was placed in its only spot.
    Deduction,
    Stall,
    /// Some unit has no spot for `digit`.
    NoSpot,
    /// `cell` has no candidate, or none that is untried.
    DeadEnd,
    /// The guess of `digit` in `cell` was erased, and the cell has a higher candidate.
    WrongGuess,
    /// A solution, or a deduction erased.
    Retreat,
}

#[derive(Clone, Copy)]
struct CrossHatching {
    latest: Latest,
    cell: Cell,
    digit: Digit,
    placed_this_round: bool,
}

impl CrossHatching {
    /// Goes on with the round. The cells before `from` that hold the digit have been struck.
    fn hatch(&mut self, board: &mut Board, mut from: usize) -> Step {
        if !board.cells().contains(&0) {
            self.latest = Latest::Retreat;
            return Step::Solved;
        }
        loop {
            let digit = self.digit;
            let lacks = |row| !board.held(Unit::Row, row).contains(digit);
            if (0..board.shape.size).any(lacks) {
                if let Some(cell) = next_holder(board, digit, from) {
                    (self.latest, self.cell) = (Latest::Strike, cell);
                    return Step::Strike { cell, digit };
                }
                if let Some(step) = self.deduce(board) {
                    return step;
                }
            }
            from = 0;
            match board.shape.digit_after(digit) {
                Some(next) => self.digit = next,
                None if self.placed_this_round => self.begin_round(),
                None => {
                    self.latest = Latest::Stall;
                    return Step::Stall;
                }
            }
        }
    }

    fn begin_round(&mut self) {
        (self.digit, self.placed_this_round) = (Digit::ONE, false);
    }

    /// Finds a unit with no spot for the digit in hand or, failing that, a unit with one.
    fn deduce(&mut self, board: &mut Board) -> Option<Step> {
        let digit = self.digit;
        // For each unit: how many spots it has, and the last of them.
        let mut spots = [[(0_u8, Cell(0)); MAX_SIZE]; 3];
        for cell in board.empty_cells() {
            if board.candidates(cell).contains(digit) {
                for unit in Unit::ALL {
                    let entry = &mut spots[unit as usize][board.home(cell, unit)];
                    *entry = (entry.0 + 1, cell);
                }
            }
        }
        let mut only_spot = None;
        for unit in LOOKING_ORDER {
            for (index, &entry) in spots[unit as usize][..board.shape.size].iter().enumerate() {
                match entry {
                    (0, _) if !board.held(unit, index).contains(digit) => {
                        self.latest = Latest::NoSpot;
                        let index = index as u8;
                        let need = Need::Digit { unit, index, digit };
                        return Some(Step::Stuck { need });
                    }
                    (1, cell) => only_spot = only_spot.or(Some((unit, cell))),
                    _ => {}
                }
            }
        }
        let (unit, cell) = only_spot?;
        (self.latest, self.placed_this_round) = (Latest::Deduction, true);
        Some(board.place(cell, digit, Reason::OnlySpot(unit)))
    }

    /// Tries the cell's lowest candidate above `tried`.
    fn guess(&mut self, board: &mut Board, cell: Cell, tried: u8) -> Step {
        let Some(digit) = candidate_above(board, cell, tried) else {
            (self.latest, self.cell) = (Latest::DeadEnd, cell);
            let need = Need::Cell(cell);
            return Step::Stuck { need };
        };
        self.latest = Latest::Guess;
        self.begin_round();
        let options = board.candidates(cell).len();
        board.place(cell, digit, Reason::Guess { options })
    }

    fn erase(&mut self, board: &mut Board, dead_end: Option<Cell>) -> Step {
        let Some(Placement { cell, digit, guess }) = board.pop() else {
            self.latest = Latest::Retreat;
            return Step::Exhausted;
        };
        (self.cell, self.digit) = (cell, digit);
        self.latest = match candidate_above(board, cell, digit.0) {
            _ if !guess => Latest::Retreat,
            Some(_) => Latest::WrongGuess,
            None => Latest::DeadEnd,
        };
        Step::Backtrack {
            cell,
            digit,
            dead_end,
        }
    }

    /// Marks the cells that the strikes before cell `until` rule out. After the last strike, it
    /// also pencils the digit into the spots that remain.
    fn mark_strikes(&self, board: &Board, until: usize, marks: &mut Marks) {
        let mut struck = [[false; MAX_SIZE]; 3];
        for cell in (0..until).map(Cell::at) {
            for unit in Unit::ALL {
                struck[unit as usize][board.home(cell, unit)] |=
                    board.digit_at(cell) == Some(self.digit);
            }
        }
        let finished = next_holder(board, self.digit, until).is_none();
        for cell in board.empty_cells() {
            let is_struck = |&unit: &Unit| struck[unit as usize][board.home(cell, unit)];
            if Unit::ALL.iter().any(is_struck) {
                marks.struck[cell.index()] = 1;
            } else if finished {
                marks.pencil[cell.index()].insert(self.digit);
            }
        }
    }
}

fn next_holder(board: &Board, digit: Digit, from: usize) -> Option<Cell> {
    let mut rest = board.cells()[from..].iter();
    Some(Cell::at(from + rest.position(|&held| held == digit.0)?))
}

fn candidate_above(board: &Board, cell: Cell, tried: u8) -> Option<Digit> {
    let higher = board.candidates(cell).0 >> tried;
    (higher != 0).then(|| Digit(tried + 1 + higher.trailing_zeros() as u8))
}

impl Machine for CrossHatching {
    type State = Self;

    fn new(_board: &Board, _options: Options) -> Self {
        Self {
            latest: Latest::Guess,
            cell: Cell(0),
            digit: Digit::ONE,
            placed_this_round: false,
        }
    }

    fn step(&mut self, board: &mut Board) -> Step {
        match self.latest {
            Latest::Guess => self.hatch(board, 0),
            Latest::Strike => self.hatch(board, self.cell.index() + 1),
            Latest::Deduction => self.hatch(board, board.cells().len()),
            Latest::Stall => {
                let cell = cell_with_fewest_candidates(board).expect("a full board does not stall");
                self.guess(board, cell, 0)
            }
            Latest::WrongGuess => self.guess(board, self.cell, self.digit.0),
            Latest::DeadEnd => self.erase(board, Some(self.cell)),
            Latest::NoSpot | Latest::Retreat => self.erase(board, None),
        }
    }

    fn save(&self) -> Self {
        *self
    }

    fn restore(&mut self, _board: &Board, state: Self) {
        *self = state;
    }

    fn marks(&self, board: &Board, latest: Option<Step>, marks: &mut Marks) {
        if let Some(Step::Place {
            cell,
            digit,
            reason: Reason::Guess { options },
        }) = latest
        {
            let lower = DigitSet(board.candidates(cell).0 % DigitSet::of(digit).0);
            (marks.options, marks.erased) = (options, lower.len());
        }
        let until = match self.latest {
            Latest::Strike => self.cell.index() + 1,
            Latest::Deduction | Latest::NoSpot => board.cells().len(),
            Latest::Stall => return pencil_in_candidates(board, marks),
            _ => return,
        };
        self.mark_strikes(board, until, marks);
    }

    fn slice_steps(&self) -> u64 {
        1 << 8
    }
}

pub(super) const DESCRIPTION: Description = Description {
    method: Method::CrossHatching,
    name: "cross-hatching",
    start: start::<CrossHatching>,
    lines: &[
        ("strike", 1),
        ("place", 2),
        ("stuck", 3),
        ("solved", 4),
        ("stall", 5),
        ("guess", 6),
        ("backtrack", 7),
        ("exhausted", 8),
    ],
    options: &["all"],
    horizon: USUAL_HORIZON,
    features: &[Feature::Searches],
};
