//! Small helpers for ASCII punctuation, kept out of line so that the WebAssembly stays small.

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
    text.trim_matches(|character| is_among(character, these))
}

#[inline(never)]
fn is_among(character: char, these: &str) -> bool {
    character.is_ascii() && these.as_bytes().contains(&(character as u8))
}

/// The pieces between these ASCII characters, empty ones too.
#[inline(never)]
pub fn split<'a>(text: &'a str, these: &str) -> Vec<&'a str> {
    text.split(|character| is_among(character, these)).collect()
}

#[inline(never)]
pub fn words<'a>(text: &'a str, gaps: &str) -> Vec<&'a str> {
    let mut words = split(text, gaps);
    words.retain(|word| !word.is_empty());
    words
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
