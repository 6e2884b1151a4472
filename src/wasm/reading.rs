//! The full reader, fed in pieces and run in slices of time.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::clock;
use super::values::{of_error, of_puzzle};
use crate::parse::files::Reader;

#[wasm_bindgen]
pub struct Reading(Reader);

#[wasm_bindgen]
impl Reading {
    /// `length` is no more than the bytes to come.
    #[wasm_bindgen(constructor)]
    pub fn new(length: usize) -> Self {
        let mut reader = Reader::default();
        reader.expect(length);
        Self(reader)
    }

    /// False once the text is too large, when no more need be fed.
    pub fn feed(&mut self, piece: &str) -> bool {
        self.0.feed(piece)
    }

    /// Adds what it finds in about `ms` to the arrays. True once all is read.
    pub fn work(&mut self, ms: f64, puzzles: &Array, errors: &Array) -> bool {
        let time_is_up = clock::after(ms);
        for (count, found) in self.0.by_ref().enumerate() {
            match found {
                Some(Ok(puzzle)) => _ = puzzles.push(&of_puzzle(&puzzle)),
                Some(Err(error)) => _ = errors.push(&of_error(error)),
                None => {}
            }
            if count % 16 == 15 && time_is_up() {
                return false;
            }
        }
        true
    }

    pub fn progress(&self) -> f64 {
        self.0.progress()
    }
}
