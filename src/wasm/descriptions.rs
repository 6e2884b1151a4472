//! The methods' descriptions, which scripts/lib/wasm.js reads once, at build time.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::values::array;
use crate::methods::{Description, Feature, METHODS};

/// For each method: its name, its lines, its options, its horizon and its features.
#[wasm_bindgen(js_name = describeMethods)]
pub fn describe_methods() -> Array {
    array(METHODS.iter().map(|method| describe(method).into()))
}

fn describe(method: &Description) -> Array {
    let line = |&(kind, line): &(&str, u8)| Array::of2(&kind.into(), &line.into()).into();
    Array::of5(
        &method.name.into(),
        &array(method.lines.iter().map(line)),
        &array(method.options.iter().map(|&option| option.into())),
        &method.horizon.into(),
        &array(method.features.iter().map(|&each| name_of(each).into())),
    )
}

fn name_of(feature: Feature) -> &'static str {
    match feature {
        Feature::Searches => "searches",
        Feature::TriesDigits => "triesDigits",
        Feature::FillsInReadingOrder => "fillsInReadingOrder",
        Feature::HasFastPath => "hasFastPath",
        Feature::ListsCandidates => "listsCandidates",
        Feature::UsesExactCover => "usesExactCover",
        Feature::UsesQueue => "usesQueue",
        Feature::UsesStamps => "usesStamps",
    }
}
