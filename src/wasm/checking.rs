//! `check`, in slices of time.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

use super::clock::after;
use super::puzzles::puzzle_from;
use crate::check::Checker;
use crate::{CheckOptions, Verdict};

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
