//! A puzzle: its givens, its symbols and its name.

use crate::error::Error;
use crate::grid::{Cell, Shape, Unit};

const USUAL_SYMBOLS: &str = "123456789ABCDEFGHIJKLMNOP";

/// A grid of givens. They may clash, so that a page can show where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) shape: Shape,
    cells: Vec<u8>,
    symbols: Vec<String>,
    name: Option<String>,
}

impl Puzzle {
    /// Takes the cells in reading order, with 0 for a blank. The symbols are 1-9, then A-P.
    ///
    /// # Errors
    /// `cell-count` if no supported size has that many cells, and `digit-too-big`.
    pub fn new(cells: Vec<u8>) -> Result<Self, Error> {
        let shape = Shape::of_cell_count(cells.len()).ok_or_else(|| {
            let template = "The puzzle has {found} cells; it needs 16, 36, 81, 256 or 625.";
            Error::new("cell-count", template).with("found", cells.len())
        })?;
        if let Some(&digit) = cells.iter().find(|&&digit| usize::from(digit) > shape.size) {
            let template = "{symbol} is too big for a {size}\u{d7}{size} puzzle.";
            return Err(Error::new("digit-too-big", template)
                .with("symbol", digit.into())
                .with("size", shape.size));
        }
        let symbols = USUAL_SYMBOLS.chars().take(shape.size);
        Ok(Self {
            shape,
            cells,
            symbols: symbols.map(String::from).collect(),
            name: None,
        })
    }

    /// Shows the digits as these symbols, the first for 1.
    ///
    /// # Errors
    /// `bad-symbols` unless there is one for each digit, all different.
    pub fn with_symbols(mut self, symbols: Vec<String>) -> Result<Self, Error> {
        let repeats = (1..symbols.len()).any(|n| symbols[..n].contains(&symbols[n]));
        if symbols.len() != self.size() || repeats || symbols.iter().any(String::is_empty) {
            let template = "A {size}\u{d7}{size} puzzle needs {size} different symbols.";
            return Err(Error::new("bad-symbols", template).with("size", self.size()));
        }
        self.symbols = symbols;
        Ok(self)
    }

    /// Gives the puzzle a name.
    #[must_use]
    pub fn with_name(mut self, name: String) -> Self {
        self.name = Some(name);
        self
    }

    /// The number of rows: 4, 6, 9, 16 or 25.
    pub fn size(&self) -> usize {
        self.shape.size
    }

    /// The cells in reading order, with 0 for a blank.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// How each digit is shown, the first for 1.
    pub fn symbols(&self) -> &[String] {
        &self.symbols
    }

    /// The name that its file gave it, if any.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Each pair of givens that share a digit and a unit, once, in reading order.
    pub(crate) fn clashes(&self) -> Vec<(Cell, Cell)> {
        let shape = self.shape;
        let mut pairs = Vec::new();
        for first in shape.cells().filter(|cell| self.cells[cell.index()] != 0) {
            for second in shape.cells().skip(first.index() + 1) {
                let shared =
                    |&unit| shape.unit_index(first, unit) == shape.unit_index(second, unit);
                if self.cells[first.index()] == self.cells[second.index()]
                    && Unit::ALL.iter().any(shared)
                {
                    pairs.push((first, second));
                }
            }
        }
        pairs
    }

    /// Fails on the first pair of givens that clash.
    pub(crate) fn refuse_clashes(&self) -> Result<(), Error> {
        let Some(&(first, second)) = self.clashes().first() else {
            return Ok(());
        };
        let template = "The givens clash: row {row}, column {column} and \
                        row {otherRow}, column {otherColumn} both hold {symbol}.";
        let size = self.size();
        let digit = usize::from(self.cells[first.index()]);
        Err(Error::new("clash", template)
            .with("row", first.index() / size + 1)
            .with("column", first.index() % size + 1)
            .with("otherRow", second.index() / size + 1)
            .with("otherColumn", second.index() % size + 1)
            .with_text("symbol", &self.symbols[digit - 1]))
    }
}
