//! The full reader's errors. Each message has its own code; docs/formats.md lists them.

use crate::error::Error;

pub fn too_large(megabytes: usize) -> Error {
    let template = "The text is larger than {limit} MB, which is the most that can be read.";
    Error::new("too-large", template).with("limit", megabytes)
}

pub fn no_puzzle() -> Error {
    let template = "No puzzle was found. Give one line of cells, or one line for each row.";
    Error::new("no-puzzle", template)
}

pub fn too_many_errors(limit: usize, line: usize) -> Error {
    let template = "Reading stopped at line {line}, after {limit} damaged puzzles.";
    Error::new("too-many-errors", template)
        .with("limit", limit)
        .at_line(line)
}

pub fn line_too_long(limit: usize, line: usize) -> Error {
    let template =
        "Line {line} is longer than {limit} characters. Put each puzzle on its own line.";
    Error::new("line-too-long", template)
        .with("limit", limit)
        .at_line(line)
}

pub fn cell_count(found: usize, line: usize) -> Error {
    let template = "The puzzle at line {line} has {found} cells; it needs 16, 36, 81, 256 or 625.";
    Error::new("cell-count", template)
        .with("found", found)
        .at_line(line)
}

pub fn unsupported_size(size: usize, line: usize) -> Error {
    let template = "The grid at line {line} is {size}×{size}; the sizes are 4, 6, 9, 16 and 25.";
    Error::new("unsupported-size", template)
        .with("size", size)
        .at_line(line)
}

pub fn box_shape(line: usize) -> Error {
    let template = "Line {line} has boxes 2 cells wide; those of a 6×6 are 3 wide and 2 high.";
    Error::new("box-shape", template).at_line(line)
}

pub fn several_digits(line: usize) -> Error {
    let template =
        "Line {line} has several digits in one cell, but this is no grid of pencil marks.";
    Error::new("several-digits", template).at_line(line)
}

pub fn unclear_edges(line: usize) -> Error {
    let template = "It is unclear which empty rows or columns belong to the grid at line {line}. \
                    Remove the spare ones, or write 0 in its blanks.";
    Error::new("unclear-edges", template).at_line(line)
}

pub fn unclear_zero(line: usize) -> Error {
    let template = "It is unclear whether the 0 on line {line} is a digit or a blank. \
                    Write the digits as 1 to 9, and use one kind of blank.";
    Error::new("unclear-zero", template).at_line(line)
}

pub fn killer(line: usize) -> Error {
    let template = "Line {line} describes the cages of a Killer Sudoku, which is not supported.";
    Error::new("killer", template).at_line(line)
}

pub fn bad_given(size: usize, line: usize) -> Error {
    let template = "Line {line} should be \"row,column value\", with each place from 0 to {last}.";
    Error::new("bad-given", template)
        .with("last", size - 1)
        .at_line(line)
}

pub fn repeated_given(line: usize) -> Error {
    let template = "Line {line} fills a cell that an earlier line has filled.";
    Error::new("repeated-given", template).at_line(line)
}

pub fn bad_game(line: usize) -> Error {
    let template = "The game at line {line} has no data, or is cut off.";
    Error::new("bad-game", template).at_line(line)
}
