//! Time-boxing.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    // The global, not `window`'s, so that Node has it too.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: web_sys::Performance;
}

fn now() -> f64 {
    PERFORMANCE.with(web_sys::Performance::now)
}

/// Says yes once `ms` milliseconds have passed.
pub fn after(ms: f64) -> impl Fn() -> bool {
    let deadline = now() + ms;
    move || deadline.is_finite() && now() >= deadline
}
