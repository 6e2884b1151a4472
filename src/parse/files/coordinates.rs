//! A size, a line of symbols, then a "row,column value" line for each given.

use super::cells::is_size;
use super::faults;
use super::text::{has, head, is_one_of, number, split, trim, until, words};
use crate::error::Error;
use crate::parse::alphabet::unknown_symbol;
use crate::puzzle::Puzzle;

/// Far more than the longest such file, so that the work is bounded.
const MAX_BYTES: usize = 100_000;

/// None if the text is of another kind.
pub fn read(text: &str) -> Option<Result<Puzzle, Error>> {
    let mut lines = Vec::new();
    for (index, line) in split(head(text, MAX_BYTES), "\n").into_iter().enumerate() {
        let line = trim(line, " \t");
        // A title may come before the size.
        if !line.is_empty()
            && !is_one_of(until(line, " "), "# //")
            && (!lines.is_empty() || number(line).is_some())
        {
            lines.push((index + 1, line));
        } else if lines.is_empty() && index > 5 {
            return None;
        }
    }
    let [(size_line, size), (_, symbols), givens @ ..] = &lines[..] else {
        return None;
    };
    let size = number(size)?;
    let symbols = words(symbols, " \t,");
    let is_cage = |line: &str| matches!(words(line, " \t")[..], [sum, place, ..] if number(sum).is_some() && is_place(place));
    let is_given = |line: &str| has(line, ",") && words(line, " \t,").len() == 3;
    let cage = givens.iter().find(|(_, line)| is_cage(line));
    let listed = givens.iter().take(2).any(|(_, line)| is_given(line))
        || givens.is_empty() && symbols.len() == size;
    if symbols.len() < 2 || size < 2 || !listed && cage.is_none() {
        return None;
    }
    Some(if let Some((line, _)) = cage {
        Err(faults::killer(*line))
    } else if !is_size(size) {
        Err(faults::unsupported_size(size, *size_line))
    } else if text.len() > MAX_BYTES {
        Err(faults::bad_given(size, lines[lines.len() - 1].0))
    } else {
        fill(size, &symbols, givens)
    })
}

fn is_place(word: &str) -> bool {
    matches!(words(word, ",")[..], [row, column] if number(row).and(number(column)).is_some())
}

fn fill(size: usize, symbols: &[&str], givens: &[(usize, &str)]) -> Result<Puzzle, Error> {
    let puzzle = |cells| {
        Puzzle::new(cells)?.with_symbols(
            symbols
                .iter()
                .take(26)
                .map(|&symbol| symbol.into())
                .collect(),
        )
    };
    let mut cells = vec![0; size * size];
    puzzle(cells.clone())?;
    for &(line, text) in givens {
        let index = |word| number(word).filter(|&index| index < size);
        let given = match words(text, " \t,")[..] {
            [row, column, value] => index(row)
                .zip(index(column))
                .map(|(row, column)| (row * size + column, value)),
            _ => None,
        };
        let (cell, value) = given.ok_or_else(|| faults::bad_given(size, line))?;
        let rank = symbols.iter().position(|&symbol| symbol == value);
        let rank = rank.or_else(|| symbols.iter().position(|symbol| is_one_of(value, symbol)));
        let digit = rank.ok_or_else(|| unknown_symbol(value, line))? as u8 + 1;
        if cells[cell] != 0 && cells[cell] != digit {
            return Err(faults::repeated_given(line));
        }
        cells[cell] = digit;
    }
    puzzle(cells)
}
