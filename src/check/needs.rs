//! Every need of a puzzle, as a bit mask of the ways still open to meet it.
//!
//! A cell's need has a bit for each digit. A unit's need for a digit has a bit for each of the
//! unit's cells. So a naked single and a hidden single are the same thing: a mask with one bit.

use crate::grid::{MAX_SIZE, Unit};
use crate::puzzle::Puzzle;

/// Set in the mask of a need that is met, so that it looks neither empty nor forced.
pub(super) const MET: u32 = 1 << 31;

/// A digit, counted from 0, in a cell.
#[derive(Clone, Copy)]
pub(super) struct Way {
    cell: usize,
    digit: usize,
}

/// How a cell lies in its row, its column and its box.
#[derive(Clone, Copy, Default)]
struct Homes {
    /// The unit's need for the first digit.
    needs: [usize; 3],
    /// The cell's bit in the unit's needs.
    bits: [u32; 3],
}

/// What propagation came to.
pub(super) enum Outcome {
    /// Nothing more is forced.
    Settled,
    /// This need cannot be met.
    Stuck(usize),
    /// One more placement would be too many.
    Spent,
}

pub(super) struct Needs {
    size: usize,
    /// The cells' needs, then `size` needs for each row, column and box. All of the state is here.
    pub masks: Vec<u32>,
    homes: Vec<Homes>,
    /// The cells of each unit, at the same indexes as its needs.
    members: Vec<u16>,
    /// Needs that have come down to one way or none. The first `pending` are still to be seen to.
    agenda: Vec<u16>,
    pending: usize,
    pub placements: u64,
}

impl Needs {
    /// Nothing if the givens clash.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let (shape, area) = (puzzle.shape, puzzle.cells().len());
        let mut needs = Self {
            size: shape.size,
            masks: vec![0; 4 * area],
            homes: vec![Homes::default(); area],
            members: vec![0; 4 * area],
            // A need is listed twice at most: with one way left, and with none.
            agenda: vec![0; 8 * area + 1],
            pending: 0,
            placements: 0,
        };
        let mut taken = vec![0; area];
        let mut first_need = area;
        for unit in Unit::ALL {
            for index in 0..shape.size {
                let (mut cells, mut held) = ([0; MAX_SIZE], 0);
                for (place, cell) in shape.members(unit, index).enumerate() {
                    let given = (1 << puzzle.cells()[cell.index()]) >> 1;
                    if held & given != 0 {
                        return None;
                    }
                    held |= given;
                    cells[place] = cell.index();
                    needs.members[first_need + place] = cell.0;
                    needs.homes[cell.index()].needs[unit as usize] = first_need;
                    needs.homes[cell.index()].bits[unit as usize] = 1 << place;
                }
                for &cell in &cells[..shape.size] {
                    taken[cell] |= held;
                }
                first_need += shape.size;
            }
        }
        for (cell, &given) in puzzle.cells().iter().enumerate() {
            match given {
                0 => needs.open(cell, shape.all_digits().0 & !taken[cell], 0),
                _ => needs.open(cell, 1 << (given - 1), MET),
            }
        }
        for need in 0..4 * area {
            needs.narrow(need, 0);
        }
        Some(needs)
    }

    fn open(&mut self, cell: usize, digits: u32, flag: u32) {
        for digit in bits(digits) {
            for (need, bit) in self.met_by(Way { cell, digit }) {
                self.masks[need] |= bit | flag;
            }
        }
    }

    /// The four needs that a way meets, each with the way's bit in it.
    #[inline(always)]
    fn met_by(&self, Way { cell, digit }: Way) -> [(usize, u32); 4] {
        let Homes { needs, bits } = self.homes[cell];
        [
            (cell, 1 << digit),
            (needs[0] + digit, bits[0]),
            (needs[1] + digit, bits[1]),
            (needs[2] + digit, bits[2]),
        ]
    }

    /// The first way still open to meet a need.
    pub fn first_way(&self, need: usize) -> Way {
        let bit = self.masks[need].trailing_zeros() as usize;
        if need < self.homes.len() {
            return Way {
                cell: need,
                digit: bit,
            };
        }
        let digit = need % self.size;
        let cell = self.members[need - digit + bit].into();
        Way { cell, digit }
    }

    /// Without a branch, since whether the need has become urgent is close to a coin toss.
    #[inline(always)]
    fn narrow(&mut self, need: usize, bit: u32) {
        let mask = self.masks[need] & !bit;
        self.masks[need] = mask;
        self.agenda[self.pending] = need as u16;
        self.pending += usize::from(mask & mask.wrapping_sub(1) == 0);
    }

    /// Closes a way that is open.
    #[inline(always)]
    pub fn rule_out(&mut self, way: Way) {
        let [cell, row, column, square] = self.met_by(way);
        self.narrow(cell.0, cell.1);
        self.narrow(row.0, row.1);
        self.narrow(column.0, column.1);
        self.narrow(square.0, square.1);
    }

    /// Takes a way, and closes all others that meet any of the same needs.
    pub fn place(&mut self, way: Way) {
        self.placements += 1;
        let met = self.met_by(way);
        for (need, _) in met {
            self.masks[need] |= MET;
        }
        for digit in bits(self.masks[way.cell] ^ MET ^ met[0].1) {
            self.rule_out(Way { digit, ..way });
        }
        for &(need, own) in &met[1..] {
            for place in bits(self.masks[need] ^ MET ^ own) {
                let cell = self.members[need - way.digit + place].into();
                self.rule_out(Way { cell, ..way });
            }
        }
    }

    /// Makes every forced placement, as long as the count of placements is below `until`.
    pub fn propagate(&mut self, until: u64) -> Outcome {
        while self.pending > 0 {
            let need = self.agenda[self.pending - 1].into();
            let mask = self.masks[need];
            if mask == 0 {
                self.pending = 0;
                return Outcome::Stuck(need);
            }
            if mask < MET && self.placements >= until {
                return Outcome::Spent;
            }
            self.pending -= 1;
            if mask < MET {
                self.place(self.first_way(need));
            }
        }
        Outcome::Settled
    }

    /// The digits, once every need is met.
    pub fn solution(&self) -> Vec<u8> {
        let cells = self.masks[..self.homes.len()].iter();
        cells.map(|mask| mask.trailing_zeros() as u8 + 1).collect()
    }
}

/// The indexes of the bits that are set, lowest first.
#[inline(always)]
fn bits(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then_some(mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}
