//! Cells, digits, units, and how they lie in a grid of each size.

/// The largest supported size.
pub(crate) const MAX_SIZE: usize = 25;

/// A square of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(pub(crate) u16);

impl Cell {
    pub(crate) fn at(index: usize) -> Self {
        Self(index as u16)
    }

    /// Counted from 0 in reading order.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// What goes into a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(pub(crate) u8);

impl Digit {
    pub(crate) const ONE: Self = Self(1);

    /// From 1 to the size of the grid.
    pub fn get(self) -> u8 {
        self.0
    }
}

/// A set of digits. Digit d is bit d - 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct DigitSet(pub u32);

impl DigitSet {
    pub fn of(digit: Digit) -> Self {
        Self(1 << (digit.0 - 1))
    }

    pub fn contains(self, digit: Digit) -> bool {
        self.0 & Self::of(digit).0 != 0
    }

    pub fn insert(&mut self, digit: Digit) {
        self.0 |= Self::of(digit).0;
    }

    pub fn remove(&mut self, digit: Digit) {
        self.0 &= !Self::of(digit).0;
    }

    #[inline(always)]
    pub fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Its digit, if it has exactly one.
    pub fn single(self) -> Option<Digit> {
        self.digits().next().filter(|_| self.len() == 1)
    }

    /// In rising order.
    pub fn digits(self) -> impl Iterator<Item = Digit> {
        bits(self.0).map(|bit| Digit(bit as u8 + 1))
    }
}

/// A kind of group in which no digit may repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unit {
    /// Counted from the top.
    Row,
    /// Counted from the left.
    Column,
    /// Counted in reading order.
    Box,
}

impl Unit {
    pub(crate) const ALL: [Self; 3] = [Self::Row, Self::Column, Self::Box];
}

/// The size of a grid and the form of its boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub size: usize,
    pub box_height: usize,
    pub box_width: usize,
}

impl Shape {
    pub fn of_size(size: usize) -> Option<Self> {
        let (box_height, box_width) = match size {
            4 => (2, 2),
            6 => (2, 3),
            9 => (3, 3),
            16 => (4, 4),
            25 => (5, 5),
            _ => return None,
        };
        Some(Self {
            size,
            box_height,
            box_width,
        })
    }

    pub fn of_cell_count(count: usize) -> Option<Self> {
        let size = (1..=MAX_SIZE).find(|size| size * size == count)?;
        Self::of_size(size)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.size * self.size).map(Cell::at)
    }

    pub fn all_digits(self) -> DigitSet {
        DigitSet((1 << self.size) - 1)
    }

    pub fn digit_after(self, digit: Digit) -> Option<Digit> {
        (usize::from(digit.0) < self.size).then_some(Digit(digit.0 + 1))
    }

    /// Which row, column or box the cell is in.
    pub fn unit_index(self, cell: Cell, unit: Unit) -> usize {
        let (row, column) = (cell.index() / self.size, cell.index() % self.size);
        match unit {
            Unit::Row => row,
            Unit::Column => column,
            // A band is `box_height` rows high, and also `box_height` boxes wide.
            Unit::Box => row - row % self.box_height + column / self.box_width,
        }
    }

    /// The cells of one row, column or box, in reading order.
    pub fn members(self, unit: Unit, index: usize) -> impl Iterator<Item = Cell> {
        let (top, left, width) = match unit {
            Unit::Row => (index, 0, self.size),
            Unit::Column => (0, index, 1),
            Unit::Box => {
                let across = index % self.box_height;
                (index - across, across * self.box_width, self.box_width)
            }
        };
        // Counting along is much faster than dividing for each cell.
        let (mut row_start, mut across) = (top * self.size + left, 0);
        (0..self.size).map(move |_| {
            if across == width {
                (row_start, across) = (row_start + self.size, 0);
            }
            across += 1;
            Cell::at(row_start + across - 1)
        })
    }
}

/// The indexes of the bits that are set, lowest first.
#[inline(always)]
pub(crate) fn bits(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then_some(mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}
