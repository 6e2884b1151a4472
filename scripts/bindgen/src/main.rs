//! Writes the JavaScript glue for a WebAssembly file: `bindgen INPUT.wasm OUTPUT_FOLDER [--silent-panics]`.
//!
//! As a workspace member it shares `Cargo.lock`, so its version always matches `wasm-bindgen`.

use std::cmp::Reverse;
use std::path::Path;

use wasm_bindgen_cli_support::{Bindgen, Output};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, output, flags @ ..] = arguments.as_slice() else {
        return Err(
            "usage: bindgen INPUT.wasm OUTPUT_FOLDER [--silent-panics] [--restartable]".into(),
        );
    };
    let has_flag = |wanted: &str| flags.iter().any(|flag| flag == wanted);
    let mut bindings = Bindgen::new()
        .input_path(input)
        .out_name("glue")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .reset_state_function(has_flag("--restartable"))
        .generate_output()?;
    if has_flag("--silent-panics") {
        silence_panics(&mut bindings);
        wipe_panic_locations(&mut bindings);
    }
    let glue = shorten_names(&mut bindings);
    bindings.emit(output)?;
    std::fs::write(Path::new(output).join("glue.js"), glue)?;
    Ok(())
}

/// Makes a panic trap at once, so that wasm-opt can drop the code that words its message. Stable
/// Rust has no flag for this.
fn silence_panics(bindings: &mut Output) {
    const PANICS: [&str; 9] = [
        "::panicking::panic",
        "::slice::index::slice_index_fail",
        "::option::expect_failed",
        "::option::unwrap_failed",
        "::result::unwrap_failed",
        "::cell::panic_already",
        "::raw_vec::handle_error",
        "::raw_vec::capacity_overflow",
        "::alloc::handle_alloc_error",
    ];
    for function in bindings.wasm_mut().funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        if PANICS.iter().any(|panic| name.contains(panic)) {
            let mut body = function.kind.unwrap_local_mut().builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

/// Once panics are silent, nothing reads the file, line and column of each. wasm-opt cannot remove
/// dead data, but zeros compress to almost nothing.
fn wipe_panic_locations(bindings: &mut Output) {
    /// Rust puts its constants in the first segment, right after a stack of this size.
    const FIRST_ADDRESS: usize = 1 << 20;
    let data = &mut bindings.wasm_mut().data;
    let first = data.iter().next().expect("there are constants").id();
    let bytes = &mut data.get_mut(first).value;
    let original = bytes.clone();
    // A location is four words: the address and the length of a path, a line and a column.
    for (at, location) in original.windows(16).enumerate().step_by(4) {
        let (words, _) = location.as_chunks();
        let [address, length] = [0, 1].map(|n| u32::from_le_bytes(words[n]) as usize);
        let Some(start) = address.checked_sub(FIRST_ADDRESS) else {
            continue;
        };
        let path = original.get(start..=start + length).unwrap_or_default();
        let is_path = |text: &[u8]| text.iter().all(u8::is_ascii_graphic);
        if path.strip_suffix(b".rs\0").is_some_and(is_path) {
            bytes[start..start + length].fill(0);
            bytes[at..at + 16].fill(0);
        }
    }
}

/// Gives short names to what only the glue and the WebAssembly call each other, and returns the glue
/// to match. No minifier can, and the long names hold hashes, which do not compress.
fn shorten_names(bindings: &mut Output) -> String {
    let mut glue = bindings.js().to_owned();
    let wasm = bindings.wasm_mut();
    let generated = wasm
        .imports
        .iter_mut()
        .filter(|import| import.name.starts_with("__wb"));
    for (index, import) in generated.enumerate() {
        let long = std::mem::replace(&mut import.name, format!("_{index}"));
        glue = glue.replace(&format!("{long}:"), &format!("_{index}:"));
    }
    // The longest first, since one name may begin with another.
    let mut exports: Vec<_> = wasm
        .exports
        .iter_mut()
        .filter(|export| export.name != "memory")
        .collect();
    exports.sort_by_key(|export| Reverse(export.name.len()));
    for (index, export) in exports.into_iter().enumerate() {
        let long = std::mem::replace(&mut export.name, format!("_{index}"));
        glue = glue.replace(&format!("wasm.{long}"), &format!("wasm._{index}"));
    }
    glue
}
