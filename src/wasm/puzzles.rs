//! What every build can say of a puzzle without searching it.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::values::{array, of_error, of_puzzle};
use crate::Puzzle;
use crate::grid::{Shape, Unit};

/// Checks the cells and symbols of a puzzle from JavaScript. No symbols means the usual ones.
pub fn puzzle_from(cells: Vec<u8>, symbols: Vec<String>) -> Result<Puzzle, JsValue> {
    let puzzle = Puzzle::new(cells).map_err(of_error)?;
    if symbols.is_empty() {
        return Ok(puzzle);
    }
    puzzle.with_symbols(symbols).map_err(of_error)
}

#[wasm_bindgen(js_name = parsePlain)]
pub fn parse_plain(text: &str, symbols: Vec<String>) -> Result<JsValue, JsValue> {
    let puzzle = crate::formats::parse_plain(text, symbols).map_err(of_error)?;
    Ok(of_puzzle(&puzzle))
}

/// The pairs of cells whose digits clash.
#[wasm_bindgen]
pub fn clashes(cells: Vec<u8>) -> Result<Array, JsValue> {
    let pairs = puzzle_from(cells, Vec::new())?.clashes().into_iter();
    Ok(array(pairs.map(|(first, second)| {
        Array::of2(&first.0.into(), &second.0.into()).into()
    })))
}

/// For each cell, the index of its row (0), its column (1) or its box (2).
#[wasm_bindgen(js_name = unitIndexes)]
pub fn unit_indexes(size: usize, unit: usize) -> Vec<u8> {
    let Some(shape) = Shape::of_size(size) else {
        return Vec::new();
    };
    let index = |cell| shape.unit_index(cell, Unit::ALL[unit % 3]) as u8;
    shape.cells().map(index).collect()
}
