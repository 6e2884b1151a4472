//! One line as a row of a grid: in a frame, in fields or loose, perhaps after a label.

use super::cells::{self, Cells, is_size, is_whole};
use super::frames::{self, Rule};
use super::sheet::{Gap, Sheet};
use super::text::{cut, find, has, has_any, number, split, trim, words};
use super::{faults, fields};

/// Adds the line to the sheet if it is a rule or has cells.
pub fn read_row(line: &str, number: usize, sheet: &mut Sheet) -> bool {
    // A grid may be quoted in a message.
    let line = line.strip_prefix("> ").unwrap_or(line);
    let ends = [" #", "\t#", "//"].map(|start| find(line, start).unwrap_or(line.len()));
    let (line, remark) = cut(line, ends[0].min(ends[1]).min(ends[2]));
    let bare = trim(line, " \t");
    let rule = frames::rule(bare);
    if let Some(Rule::Certain) = rule {
        sheet.starred |= bare.starts_with("*-");
        sheet.widen_gap(Gap::RULE);
        return true;
    }
    let single = cells::cell(trim(bare, ",")).filter(|_| {
        !trim(bare, ",\"'`").is_empty() && !has(line, ",,") && split(line, "\t").len() < 4
    });
    let (mut cells, mut name) = if let Some(mark) = single {
        let mut cells = Cells::of(vec![mark]);
        cells.look.upright = true;
        (cells, String::new())
    } else if let Some(found) = without_label(line)
        .or_else(|| cells_of(line))
        .filter(|_| !is_date(bare))
    {
        found
    } else {
        return false;
    };
    if rule.is_some() && single.is_none() {
        cells = cells::loose(&split(bare, "!").concat()).unwrap_or(cells);
        (cells.look.rule, cells.look.empty) = (true, true);
    }
    if name.is_empty() {
        name = trim(remark, " \t#/").into();
    }
    if is_whole(cells.len()) && !name.is_empty() {
        sheet.set_title(&name);
    }
    let upright_boxes = cells.len() == 6 && rule.is_none() && frames::has_upright_boxes(line);
    sheet.push(cells, number);
    if upright_boxes {
        sheet.spoil(faults::box_shape(number));
    }
    true
}

fn cells_of(line: &str) -> Option<(Cells, String)> {
    let unnamed = |cells| (cells, String::new());
    let framed = frames::row(line).map(unnamed);
    framed.or_else(|| fields::row(line)).or_else(|| {
        // A spreadsheet's title, such as `2024,,,`, is no row.
        let padded = has(line, ",,") || has(line, ";;");
        cells::loose(line)
            .filter(|cells| !padded || cells.len() >= 9)
            .map(unnamed)
    })
}

/// The cells after a label that could not be a cell: `r1`, `Row 1`, `A:`, `1)`, `1.` or `name =`.
fn without_label(line: &str) -> Option<(Cells, String)> {
    let start = line.trim_start_matches([' ', '"', '|']);
    let after_word = ["Row ", "row ", "ROW ", "Row", "row", "R", "r"]
        .iter()
        .find_map(|word| start.strip_prefix(word));
    if let Some(numbered) = after_word {
        let rest = numbered.trim_start_matches(|digit: char| digit.is_ascii_digit());
        if rest.len() < numbered.len() {
            let rest = rest.strip_prefix([':', '"']).unwrap_or(rest);
            return cells_of(rest.strip_prefix([',', ';', '\t']).unwrap_or(rest));
        }
    }
    let end = start.bytes().position(|byte| b":)=".contains(&byte));
    let end =
        end.or_else(|| find(start, ". ").filter(|&end| number(cut(start, end).0).is_some()))?;
    let (label, rest) = (cut(start, end).0, cut(start, end + 1).1);
    let (cells, _) = cells_of(rest)?;
    let short = label.len() <= 2 && (cells.len() >= 9 || start.as_bytes()[end] != b'.');
    let quoted = trim(rest, " ").starts_with(['"', '\'', '`']);
    let fits =
        is_size(cells.len()) && (short || quoted) || is_whole(cells.len()) && cells.len() > 16;
    (fits && !has_any(label, "|") && !has_any(rest, ":")).then(|| (cells, trim(label, " ").into()))
}

fn is_date(bare: &str) -> bool {
    let day = words(bare, " T").first().copied().unwrap_or("");
    let parts = split(day, "-./");
    let lengths = parts
        .iter()
        .fold(0, |code: usize, part| code % 1000 * 10 + part.len().min(9));
    matches!(lengths, 422 | 224)
        && parts.len() == 3
        && parts.iter().all(|part| number(part).is_some())
}
