//! Tags and their text, for the readers of XML and HTML.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, escape::unescape};

use super::found::line_counter;

/// Each event, or none if it cannot be read, and its line. As in HTML, tags need not be closed.
pub fn events(source: &str) -> impl Iterator<Item = (Option<Event<'_>>, usize)> {
    let (mut reader, mut line_at) = (Reader::from_str(source), line_counter(source));
    let config = reader.config_mut();
    (config.check_end_names, config.allow_unmatched_ends) = (false, true);
    config.allow_dangling_amp = true;
    std::iter::from_fn(move || {
        let line = line_at(reader.buffer_position() as usize);
        Some((reader.read_event().ok(), line)).filter(|(event, _)| *event != Some(Event::Eof))
    })
}

pub fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = tag.html_attributes();
    let mut all = attributes.with_checks(false).flatten();
    let found = all.find(|each| each.key.0 == name)?;
    Some(unescape(&found.value).unwrap_or(found.value.clone()).into())
}

/// The text of an event, or an input's value. Entities that only HTML has, such as `&nbsp;`, have none.
pub fn text_of(event: &Event) -> Option<String> {
    let is_input = |tag: &BytesStart| tag.name().0.eq_ignore_ascii_case("input");
    match event {
        Event::Text(text) => Some(text.to_string()),
        Event::CData(text) => Some(text.to_string()),
        Event::GeneralRef(name) => unescape(&format!("&{};", &**name)).ok().map(String::from),
        Event::Start(tag) | Event::Empty(tag) if is_input(tag) => attribute(tag, "value"),
        _ => None,
    }
}
