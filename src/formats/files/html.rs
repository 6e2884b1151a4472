//! The tables of a web page. Each row is a record, as in a spreadsheet.

use std::mem::take;

use quick_xml::events::Event;

use super::markup::{events, text_of};
use super::{Batches, text::Reader, text::read_each};

const WIDEST_BOX: usize = 5;

#[derive(Default)]
struct Tables {
    depth: usize,
    fields: Vec<String>,
    in_cell: bool,
    row_line: usize,
    /// Where each box is a table of its own, the rows of the boxes so far, joined side by side.
    band: Vec<Vec<String>>,
    rows_in_box: usize,
    box_depth: usize,
}

pub fn read(source: &str) -> Batches<'_> {
    let mut tables = Tables::default();
    // The end of the text closes a table, and the table around it.
    let all = events(source).chain(events("</table></table>"));
    read_each(all, move |reader, (event, line)| {
        match &event {
            Some(Event::Start(tag) | Event::Empty(tag)) => {
                tables.tag(tag.name().0, true, line, reader)
            }
            Some(Event::End(tag)) => tables.tag(tag.name().0, false, line, reader),
            _ => {}
        }
        if let (Some(field), Some(event)) = (tables.fields.last_mut(), &event) {
            let text = text_of(event).filter(|_| tables.in_cell);
            field.extend(text.map(|text| text.replace('\u{a0}', " ")));
        }
    })
}

impl Tables {
    fn tag(&mut self, name: &str, opens: bool, line: usize, reader: &mut Reader) {
        match (name.to_ascii_lowercase().as_str(), opens) {
            ("td" | "th" | "caption", _) => self.fields.extend(opens.then(String::new)),
            ("tr", _) => self.end_row(line, reader),
            ("table", true) => {
                self.fields.clear();
                (self.depth, self.rows_in_box) = (self.depth + 1, 0);
            }
            ("table", false) => {
                self.end_row(line, reader);
                self.depth = self.depth.saturating_sub(1);
                if self.band.is_empty() {
                    reader.end_block();
                }
            }
            _ => return,
        }
        self.in_cell = opens;
    }

    fn end_row(&mut self, line: usize, reader: &mut Reader) {
        let fields = take(&mut self.fields);
        // A single field before any box is a caption.
        let narrowest = if self.band.is_empty() { 2 } else { 1 };
        if self.depth > 1 && (narrowest..=WIDEST_BOX).contains(&fields.len()) {
            match self.band.get_mut(self.rows_in_box) {
                Some(row) => row.extend(fields),
                None => self.band.push(fields),
            }
            (self.rows_in_box, self.box_depth) = (self.rows_in_box + 1, self.depth);
        } else {
            let ends_band = self.depth < self.box_depth;
            let band = self.band.extract_if(.., |_| ends_band);
            for row in band.chain([fields]).filter(|row| !row.is_empty()) {
                if !reader.record(&row.into(), self.row_line.max(1)) {
                    reader.end_block();
                }
            }
        }
        self.row_line = line;
    }
}
