//! The file readers, fed in pieces and run in slices of time.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::clock;
use super::values::{array, of_error, of_puzzle};
use crate::formats::files::{Batches, MAX_TEXT_BYTES, plain_characters, read};

self_cell::self_cell!(
    struct Reader {
        owner: Option<String>,
        #[not_covariant]
        dependent: Batches,
    }
);

#[wasm_bindgen]
pub struct Reading {
    text: String,
    /// The bytes fed so far, or those promised if they are too many.
    bytes: usize,
    lines: usize,
    line_reached: usize,
    reader: Option<Reader>,
}

#[wasm_bindgen]
impl Reading {
    /// `length` is no more than the bytes to come.
    #[wasm_bindgen(constructor)]
    pub fn new(length: usize) -> Self {
        let fits = length <= MAX_TEXT_BYTES;
        Self {
            text: String::with_capacity(if fits { length } else { 0 }),
            bytes: if fits { 0 } else { length },
            lines: 1,
            line_reached: 0,
            reader: None,
        }
    }

    /// A piece must not end inside a CRLF. False once the text is too large, when no more need be fed.
    pub fn feed(&mut self, piece: &str) -> bool {
        self.bytes = self.bytes.saturating_add(piece.len());
        self.lines += piece.matches('\n').count();
        self.text += &plain_characters(piece);
        self.bytes <= MAX_TEXT_BYTES
    }

    /// Adds what it finds in about `ms` to `found`, each as `[readings, fault, note]`. True once all is read.
    pub fn work(&mut self, ms: f64, found: &Array) -> bool {
        let time_is_up = clock::after(ms);
        let reader = self.reader.get_or_insert_with(|| {
            let text = (self.bytes <= MAX_TEXT_BYTES).then(|| std::mem::take(&mut self.text));
            Reader::new(text, |text| read(text.as_deref()))
        });
        reader.with_dependent_mut(|_, batches| {
            for (count, batch) in batches.enumerate() {
                for each in batch {
                    self.line_reached = self.line_reached.max(each.line);
                    let readings = array(each.readings.iter().map(of_puzzle));
                    let [fault, note] = [each.fault, each.note].map(|cause| cause.map(of_error));
                    found.push(&Array::of3(&readings, &fault.into(), &note.into()));
                }
                if count % 16 == 15 && time_is_up() {
                    return false;
                }
            }
            true
        })
    }

    pub fn progress(&self) -> f64 {
        (self.line_reached as f64 / self.lines as f64).min(1.0)
    }
}
