//! Grids that are a later state of a puzzle: its progress, its pencil marks or its solution.

use super::cells::{Look, SEVERAL, is_open};
use super::faults;
use crate::error::Error;
use crate::grid::Unit;
use crate::parse::alphabet::{Mark, Written};
use crate::puzzle::Puzzle;

/// Whether the grid is only the solution of the puzzle before it, or progress towards that.
pub fn is_sequel(grid: &Puzzle, previous: Option<&Puzzle>, look: Look, pencilled: bool) -> bool {
    let full = !grid.cells().contains(&0);
    let later = || look.beside || look.starred || pencilled || full && is_solved(grid);
    look.beside && full || previous.is_some_and(|puzzle| extends(grid, puzzle)) && later()
}

fn extends(grid: &Puzzle, puzzle: &Puzzle) -> bool {
    // A puzzle in 0-F with no 0 among its givens was taken for 1-G, so symbols count as well as digits.
    let kept = |(&given, &now): (&u8, &u8)| {
        given == 0
            || given == now
            || now > 0
                && puzzle.symbols()[usize::from(given) - 1] == grid.symbols()[usize::from(now) - 1]
    };
    puzzle.size() == grid.size()
        && puzzle.cells().contains(&0)
        && puzzle.cells().iter().zip(grid.cells()).all(kept)
}

/// In a small grid with no blanks, cells of several rising digits are pencil marks. True if it had any.
pub fn erase_pencil_marks(cells: &mut [Written]) -> Result<bool, Error> {
    let is_pencil = |mark: Mark| {
        mark == SEVERAL || matches!(mark, Mark::Number(both @ 12..) if both / 10 < both % 10)
    };
    let count = cells.iter().filter(|(mark, _)| is_pencil(*mark)).count();
    let pencilled = cells.len() <= 81 && count > 1 && !cells.iter().any(|(mark, _)| is_open(*mark));
    for (mark, line) in cells {
        if pencilled && is_pencil(*mark) {
            *mark = Mark::Blank;
        } else if *mark == SEVERAL {
            return Err(faults::several_digits(*line));
        }
    }
    Ok(pencilled)
}

/// Whether a full grid breaks no rule.
fn is_solved(grid: &Puzzle) -> bool {
    let digits = |unit, index| {
        grid.shape
            .members(unit, index)
            .fold(0u32, |set, cell| set | 1 << grid.cells()[cell.index()])
    };
    let complete = |&unit| {
        (0..grid.size()).all(|index| digits(unit, index).count_ones() as usize == grid.size())
    };
    Unit::ALL.iter().all(complete)
}
