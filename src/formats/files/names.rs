//! What may serve as a puzzle's name.

use itertools::Itertools;
use lazy_regex::regex;

use super::cell::only;

/// A name is copied to each puzzle of a collection, so it must be short.
const MAX_CHARACTERS: usize = 200;

/// The text on one line, and cut short.
pub fn tidy(text: &str) -> Option<String> {
    let start = String::from_iter(text.trim().chars().take(MAX_CHARACTERS));
    Some(start.split_whitespace().join(" ")).filter(|name| !name.is_empty())
}

/// The title in a line of text. Code, markup, labels of columns, numbers and sentences are none.
pub fn title(line: &str) -> Option<String> {
    let others = [
        regex!(r#"[{}`]|"""|\(\)| = |=>|[;(\[='\\]$|^!/|^-\*-|^sep=|://"#),
        regex!(r"^(include|define|pragma|endif|import|from|using|package|def|class|return)\b"),
        regex!(r"^([<\[][^<>\[\]]*[>\]] ?)+$|^(?i:code):"), // `[code]`
        regex!(r"^\S*([ \t,;|]+\w*\d){3,}$|^[\d ]*$|^[[:punct:] ]*$"), // `c1 c2 c3 c4`
        regex!(r"^(\S+ ){5}.*[.?!:]$|^(\S+ ){12}"),         // A sentence
    ];
    let text = tidy(line.trim_matches([' ', '\t', '#', '*', '/', ',', '|']))?;
    let is_other = others.iter().any(|other| other.is_match(&text));
    (!is_other).then(|| text.trim_end_matches(':').into())
}

/// The title in a comment. Of SudoCue's tags, such as `A` for the author, only `D` holds one.
pub fn comment_title(comment: &str) -> Option<String> {
    title(&regex!(r"^(?:D([A-Z\d].*)|[ABCLS][A-Z\d].*|Uhttp.*)").replace(comment, "$1"))
}

/// The text beside a puzzle, unless it is a rating, a count or a word such as "Puzzle".
pub fn remark(text: &str) -> Option<String> {
    let text = text.trim_matches(|edge| " \t#/:;|,\"'".contains(edge));
    let is_generic = ["puzzle", "sudoku"].contains(&text.to_lowercase().as_str());
    tidy(text).filter(|_| !is_generic && !only(text, "0123456789 \t.,;:|/#-*?\"'`[]()"))
}
