//! Small helpers for ASCII punctuation, kept out of line so that the WebAssembly stays small.

pub const DIGITS: &str = "0123456789";

/// The start of the text, no longer than `bytes`.
#[inline(never)]
pub fn head(text: &str, bytes: usize) -> &str {
    (0..=bytes.min(text.len()))
        .rev()
        .find_map(|end| text.get(..end))
        .unwrap_or("")
}

/// The text before and after a byte. Slicing with `[]` would bring Unicode tables along for its panics.
#[inline(never)]
pub fn cut(text: &str, at: usize) -> (&str, &str) {
    text.split_at_checked(at).unwrap_or((text, ""))
}

/// The text before and after the first `mark`; all and nothing if there is none.
#[inline(never)]
pub fn around<'a>(text: &'a str, mark: &str) -> (&'a str, &'a str) {
    let (before, rest) = cut(text, find(text, mark).unwrap_or(text.len()));
    (before, cut(rest, mark.len()).1)
}

/// The text before the first of these ASCII characters.
#[inline(never)]
pub fn until<'a>(text: &'a str, these: &str) -> &'a str {
    let end = text
        .bytes()
        .position(|byte| these.as_bytes().contains(&byte));
    cut(text, end.unwrap_or(text.len())).0
}

/// The text without these ASCII characters at its ends.
#[inline(never)]
pub fn trim<'a>(text: &'a str, these: &str) -> &'a str {
    let text = skip(text, these);
    let last = text
        .bytes()
        .rposition(|byte| !these.as_bytes().contains(&byte));
    cut(text, last.map_or(0, |last| last + 1)).0
}

/// The text after any of these ASCII characters at its start.
#[inline(never)]
pub fn skip<'a>(text: &'a str, these: &str) -> &'a str {
    let count = text
        .bytes()
        .take_while(|byte| these.as_bytes().contains(byte));
    cut(text, count.count()).1
}

/// Whether the text starts with one of these ASCII characters.
#[inline(never)]
pub fn opens(text: &str, these: &str) -> bool {
    has_any(head(text, 1), these)
}

/// The text without its first character, if that is one of these.
pub fn skip_one<'a>(text: &'a str, these: &str) -> &'a str {
    cut(text, opens(text, these).into()).1
}

/// The pieces between these ASCII characters, empty ones too.
#[inline(never)]
pub fn split<'a>(mut text: &'a str, these: &str) -> Vec<&'a str> {
    let mut pieces = Vec::new();
    loop {
        let piece = until(text, these);
        pieces.push(piece);
        if piece.len() == text.len() {
            return pieces;
        }
        text = cut(text, piece.len() + 1).1;
    }
}

#[inline(never)]
pub fn words<'a>(text: &'a str, gaps: &str) -> Vec<&'a str> {
    let mut words = split(text, gaps);
    words.retain(|word| !word.is_empty());
    words
}

/// The text with `instead` for each of these ASCII characters.
#[inline(never)]
pub fn replace(text: &str, these: &str, instead: &str) -> String {
    let mut changed = String::new();
    for (index, piece) in split(text, these).into_iter().enumerate() {
        changed.push_str(if index > 0 { instead } else { "" });
        changed.push_str(piece);
    }
    changed
}

/// Whether the text has no characters but these.
#[inline(never)]
pub fn only(text: &str, these: &str) -> bool {
    skip(text, these).is_empty()
}

/// Where `wanted` first stands. Smaller in WebAssembly than the standard search.
#[inline(never)]
pub fn find(text: &str, wanted: &str) -> Option<usize> {
    let wanted = wanted.as_bytes();
    let mut windows = text.as_bytes().windows(wanted.len());
    windows.position(|window| window[0] == wanted[0] && window == wanted)
}

#[inline(never)]
pub fn has(text: &str, wanted: &str) -> bool {
    find(text, wanted).is_some()
}

#[inline(never)]
pub fn has_any(text: &str, these: &str) -> bool {
    text.bytes().any(|byte| these.as_bytes().contains(&byte))
}

/// Whether the text is one of the space-separated words, in either case.
#[inline(never)]
pub fn is_one_of(text: &str, list: &str) -> bool {
    let mut options = list.as_bytes().split(|&byte| byte == b' ');
    options.any(|option| option.eq_ignore_ascii_case(text.as_bytes()))
}

#[inline(never)]
pub fn number(text: &str) -> Option<usize> {
    let digits = (1..=9).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit());
    digits.then(|| {
        text.bytes()
            .fold(0, |sum, byte| sum * 10 + usize::from(byte - b'0'))
    })
}
