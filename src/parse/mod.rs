//! Text to puzzles. docs/formats.md gives the rules.

mod alphabet;
#[cfg(feature = "full")]
pub(crate) mod files;
mod plain;

#[cfg(feature = "full")]
pub use files::{MAX_TEXT_BYTES, Parsed, parse, parse_all};
pub(crate) use plain::parse_plain;
