//! One line as a row of a grid: in a frame, in fields or loose, perhaps after a label.

use super::cells::{self, Cells, is_size, is_whole};
use super::frames::{self, Rule};
use super::sheet::{Gap, Sheet};
use super::text::{
    DIGITS, cut, find, has, has_any, is_one_of, number, only, opens, replace, skip, skip_one,
    split, trim, words,
};
use super::{faults, fields};

/// Adds the line to the sheet if it is a rule or has cells.
pub fn read_row(line: &str, number: usize, sheet: &mut Sheet) -> bool {
    let ends = [" #", "\t#", "//"].map(|start| find(line, start).unwrap_or(line.len()));
    let (line, remark) = cut(line, ends[0].min(ends[1]).min(ends[2]));
    let bare = trim(line, " \t");
    let rule = frames::rule(bare);
    // The second line of a Markdown table is its rule, even where dashes are blanks.
    let under_head = rule.is_some() && sheet.has_one_row() && split(bare, "|").len() > 5;
    if under_head || matches!(rule, Some(Rule::Certain)) {
        sheet.starred |= bare.starts_with("*-");
        sheet.widen_gap(Gap::RULE);
        return true;
    }
    let single = cells::cell(trim(bare, ","))
        .filter(|_| !only(bare, ",\"'`") && !has(line, ",,") && split(line, "\t").len() < 4);
    let (mut cells, mut name) = if let Some(mark) = single {
        let mut cells = Cells::of(vec![mark]);
        cells.look.upright = true;
        (cells, String::new())
    } else if let Some(found) = without_label(line)
        .or_else(|| cells_of(line))
        .filter(|_| !is_heading(bare))
    {
        found
    } else {
        return false;
    };
    if rule.is_some() && single.is_none() {
        cells = cells::loose(&replace(bare, "!", "")).unwrap_or(cells);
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
    let framed = frames::bracketed(line)
        .or_else(|| frames::row(line))
        .map(unnamed);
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
    let start = skip(line, " \"|");
    let after_word = ["Row ", "row ", "ROW ", "Row", "row", "R", "r"]
        .iter()
        .find_map(|word| start.strip_prefix(word));
    if let Some(numbered) = after_word {
        let rest = skip(numbered, DIGITS);
        if rest.len() < numbered.len() {
            return cells_of(skip_one(skip_one(rest, ":\""), ",;\t"));
        }
    }
    let end = start.bytes().position(|byte| b":)=".contains(&byte));
    let end =
        end.or_else(|| find(start, ". ").filter(|&end| number(cut(start, end).0).is_some()))?;
    let (label, rest) = (cut(start, end).0, cut(start, end + 1).1);
    let (cells, _) = cells_of(rest)?;
    let short = label.len() <= 2 && (cells.len() >= 9 || start.as_bytes()[end] != b'.');
    let quoted = opens(skip(rest, " "), "\"'`");
    let fits =
        is_size(cells.len()) && (short || quoted) || is_whole(cells.len()) && cells.len() > 16;
    (fits && !has_any(label, "|") && !has_any(rest, ":")).then(|| (cells, trim(label, " ").into()))
}

/// A size, an ornamented number such as `--- 1 ---`, a time in seconds or a date.
fn is_heading(bare: &str) -> bool {
    let words = words(bare, " T");
    if is_one_of(bare, "4x4 6x6 9x9 16x16 25x25")
        || matches!(words[..], [left, middle, right] if left == right && only(left, "-*") && number(middle).is_some() && middle.len() != left.len())
        || bare.starts_with("0.") && number(cut(bare, 2).1).is_some()
    {
        return true;
    }
    let day = words.first().copied().unwrap_or("");
    let parts = split(day, "-./");
    let lengths = parts
        .iter()
        .fold(0, |code: usize, part| code % 1000 * 10 + part.len().min(9));
    matches!(lengths, 422 | 224)
        && parts.len() == 3
        && parts.iter().all(|part| number(part).is_some())
}
