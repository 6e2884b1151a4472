//! Writes the JavaScript glue for a WebAssembly file: `bindgen INPUT.wasm OUTPUT_FOLDER`.
//!
//! As a workspace member it shares `Cargo.lock`, so its version always matches `wasm-bindgen`.

use std::cmp::Reverse;
use std::path::Path;

use wasm_bindgen_cli_support::{Bindgen, Output};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, output] = arguments.as_slice() else {
        return Err("usage: bindgen INPUT.wasm OUTPUT_FOLDER".into());
    };
    let mut bindings = Bindgen::new()
        .input_path(input)
        .out_name("glue")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate_output()?;
    let glue = shorten_names(&mut bindings);
    bindings.emit(output)?;
    std::fs::write(Path::new(output).join("glue.js"), glue)?;
    Ok(())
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
