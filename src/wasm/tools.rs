//! What only the full build offers: `check`, `generate` and the exact-cover matrix.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

use super::clock::after;
use super::puzzles::puzzle_from;
use super::values::{array, of_error, of_need, of_puzzle};
use crate::board::Board;
use crate::check::Checker;
use crate::generate::Generator;
use crate::methods::exact_cover::{column_count, columns_of, is_unmet, need_of};
use crate::{CheckOptions, Digit, Length, Verdict};

#[wasm_bindgen]
pub struct Checking(Checker);

#[wasm_bindgen]
impl Checking {
    #[wasm_bindgen(constructor)]
    pub fn new(cells: Vec<u8>, limit: Option<f64>, budget: Option<f64>) -> Result<Self, JsValue> {
        let options = CheckOptions::default();
        let options = limit.map_or(options, |limit| options.limit(limit as u64));
        let options = budget.map_or(options, |budget| options.budget(budget as u64));
        let puzzle = puzzle_from(cells, Vec::new())?;
        Ok(Self(Checker::new(&puzzle, options)))
    }

    /// Works for about `ms`. Once done, gives the verdict, the count and the solution if any.
    pub fn work(&mut self, ms: f64) -> Option<Array> {
        let result = self.0.work(&after(ms))?;
        let verdict = match result.verdict {
            Verdict::Clash => "clash",
            Verdict::None => "none",
            Verdict::Unique => "unique",
            Verdict::Many => "many",
            Verdict::Unknown => "unknown",
        };
        let solution = result.solution.as_deref().map(Uint8Array::from);
        let count = result.solutions as f64;
        Some(Array::of3(&verdict.into(), &count.into(), &solution.into()))
    }
}

#[wasm_bindgen]
pub struct Generating(Generator);

#[wasm_bindgen]
impl Generating {
    /// `length` is 0 for short, 1 for medium and 2 for long.
    #[wasm_bindgen(constructor)]
    pub fn new(size: usize, seed: f64, length: usize) -> Result<Self, JsValue> {
        let length = [Length::Short, Length::Medium, Length::Long][length % 3];
        let generator = Generator::new(size, seed as u64, length);
        generator.map(Self).map_err(of_error)
    }

    /// Works for about `ms`. Gives the puzzle once done, and null until then.
    pub fn work(&mut self, ms: f64) -> Result<JsValue, JsValue> {
        let out_of_time = after(ms);
        loop {
            match self.0.advance().map_err(of_error)? {
                Some(puzzle) => return Ok(of_puzzle(&puzzle)),
                None if out_of_time() => return Ok(JsValue::NULL),
                None => {}
            }
        }
    }
}

/// Each column of the exact-cover matrix as its need, and whether that is still unmet.
#[wasm_bindgen(js_name = coverColumns)]
pub fn cover_columns(cells: Vec<u8>) -> Result<Array, JsValue> {
    let board = Board::new(&puzzle_from(cells, Vec::new())?);
    Ok(array((0..column_count(&board)).map(|column| {
        let need = need_of(&board, column);
        Array::of2(&of_need(need), &is_unmet(&board, need).into()).into()
    })))
}

/// Six numbers for each row of the exact-cover matrix: its cell, its digit and its four columns.
#[wasm_bindgen(js_name = coverRows)]
pub fn cover_rows(cells: Vec<u8>) -> Result<Vec<u32>, JsValue> {
    let board = Board::new(&puzzle_from(cells, Vec::new())?);
    let mut numbers = Vec::new();
    for cell in board.shape.cells() {
        for digit in 1..=board.shape.size as u8 {
            numbers.extend([u32::from(cell.0), digit.into()]);
            numbers.extend(columns_of(&board, cell, Digit(digit)).map(|column| column as u32));
        }
    }
    Ok(numbers)
}
