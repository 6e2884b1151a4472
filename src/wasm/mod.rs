//! The WebAssembly boundary: the only user of wasm-bindgen, js-sys and web-sys.
//!
//! Positions cross as `f64`, which is exact up to 2^53, and arrays cross as copies.

mod clock;
mod paint;
mod puzzles;
#[cfg(feature = "full")]
mod reading;
mod search;
#[cfg(feature = "full")]
mod tools;
mod values;

use wasm_bindgen::prelude::*;

#[cfg(feature = "small-allocator")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
