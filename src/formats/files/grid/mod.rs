//! From a block of rows to grids.
//!
//! A grid is a run of rows that stands apart from the rows around it, and has an exact layout both
//! down (here) and across (in [`columns`]). One such reading is the puzzle, and two are a doubt.
//! Rows that are in no grid go to [`leftover`], which says what is wrong with them.
//!
//! A run's *own* rows are the puzzle's rows, without the empty ones between its boxes. Its *table*
//! is the run with the rows of the same kind that touch it.

mod columns;
mod leftover;

use itertools::{Itertools, iproduct};

use super::{Cell, Found, Row, Shape, cell::TITLE_GAP, messages, names};
use crate::grid::MAX_SIZE;
use columns::{counts_up, has_labels, places, shapes};

/// Some rows of a block, by their indexes.
type Run = std::ops::Range<usize>;

/// Reads the block from the top, a grid or a stack of grids at a time.
pub fn split(rows: &[Row]) -> Vec<Found> {
    let (mut all, mut done) = (Vec::new(), 0);
    for first in rows.iter().positions(|row| !is_spare(row)) {
        // The grid may begin with this row, or with a spare row above it.
        let above = (done..first).rev().take(MAX_SIZE);
        let starts = first - above.take_while(|&at| is_spare(&rows[at])).count()..first + 1;
        let stack = || starts.clone().find_map(|start| stack(rows, start, done));
        if first >= done
            && let Some((run, mut grids)) = grid(rows, starts.clone()).or_else(stack)
        {
            let between = leftover::read(&rows[done..run.start]);
            if between.iter().all(|found| found.is_faint) {
                grids[0] = grids[0].clone().named(title(&rows[done..=run.start]));
            }
            all.extend(between.into_iter().chain(grids));
            done = run.end;
        }
    }
    all.extend(leftover::read(&rows[done..]));
    all
}

/// A row that may be the grid's own, or else its margin or the labels of its columns.
fn is_spare(row: &Row) -> bool {
    !row.iter().any(Cell::is_mark) || counts_up(row.iter())
}

/// The title that leads down to the last row. It may look like cells, as a date does.
fn title(rows: &[Row]) -> Option<String> {
    let lead = rows.chunk_by(|_, next| next.gap < 2).next_back()?;
    let mut lines = lead[..lead.len() - 1].iter().filter(|row| !is_spare(row));
    let name = lead.iter().find_map(|row| row.name.clone());
    name.or_else(|| lines.find_map(|row| names::title(&row.text)))
}

/// The row beyond an edge of the run, and the gap to it. None if there is no row of the run's kind.
fn beyond<'a>(rows: &'a [Row], run: &Run, edge: usize) -> Option<(&'a Row, usize)> {
    let gap = rows.get(edge)?.gap;
    let other = &rows[edge.checked_sub(usize::from(edge <= run.start))?];
    let differs = |feature: fn(&Row) -> usize| {
        let own = rows[run.clone()].iter().filter(|row| !row.is_empty());
        let shared = own.map(feature).all_equal_value().ok();
        shared.filter(|&shared| shared != feature(other) && !other.is_empty())
    };
    // The number of cells tells one kind of row from another only where every cell is written.
    let is_alike = differs(|row| row.count(|cell| !cell.is_empty())) < Some(run.len())
        && differs(|row| row.bars().len().min(1)).is_none()
        && differs(|row| row.text.len().min(3)).is_none();
    is_alike.then_some((other, gap))
}

/// The widest gap inside the run. The run stands apart at a wider one.
fn inner_gap(rows: &[Row], run: &Run) -> usize {
    (run.start + 1..run.end).fold(0, |widest, at| widest.max(rows[at].gap))
}

/// The grid that begins at one of the starts, and takes in the last of them.
fn grid(rows: &[Row], starts: Run) -> Option<(Run, Vec<Found>)> {
    let mut all = Vec::new();
    let below = rows[starts.end - 1..].iter().take(MAX_SIZE);
    let widest = below.map(|row| row.len().max(row.text.len())).max()?;
    for (start, shape) in iproduct!(starts.clone(), shapes().filter(|one| one.size <= widest)) {
        let tallest = shape.size + shape.size / shape.box_height - 1;
        for end in starts.end.max(start + 3)..=rows.len().min(start + tallest) {
            let run = start..end;
            // A spare row sets the run apart as a rule does.
            let is_wide = |(row, gap)| gap + usize::from(is_spare(row)) > inner_gap(rows, &run);
            let is_edge = |edge| beyond(rows, &run, edge).is_none_or(is_wide);
            let own = down(&rows[start..end], shape).filter(|_| is_edge(start) && is_edge(end));
            let readings = own.map_or(Vec::new(), |own| across(rows, &run, &own, shape));
            all.extend(readings.into_iter().map(|found| (start..end, found)));
        }
    }
    // Part of a grid may pass for a smaller grid, and a small grid with its margin for a larger.
    let best = all.into_iter().min_set_by_key(|(run, found)| {
        let filled = rows[run.clone()].iter().filter(|row| !is_spare(row));
        let is_faulty = !found.code().is_none_or(|code| code.starts_with("unclear"));
        (MAX_SIZE - filled.count(), is_faulty, found.cells().len())
    });
    let (run, mut found) = best.first()?.clone();
    let readings = best.into_iter().flat_map(|(_, found)| found.readings);
    found.readings = Vec::from_iter(readings.unique_by(|one| one.cells().to_vec()).take(4));
    // Filling out short rows is a repair, after which a clash is a doubt too.
    let is_repaired = found.note.iter().any(|note| note.code() == "filled-rows");
    if found.readings.len() > 1 || is_repaired && found.clashes() > 0 {
        let code = if is_repaired {
            "unclear-rows"
        } else {
            "unclear-edges"
        };
        found.readings.sort_by_key(|one| !one.clashes().is_empty());
        found.fault.get_or_insert(messages::at(code, found.line));
    }
    Some((run, vec![found]))
}

/// The grid's own rows, if the run has one of the layouts that go down.
fn down(run: &[Row], shape: Shape) -> Option<Vec<Option<&Row>>> {
    let (size, lines) = (shape.size, run[0].line..run[run.len() - 1].line + 1);
    let bands = || places(size, shape.box_height, 1, 1);
    let is_in_band = |at: usize| run[at].is_empty() || bands().contains(&at);
    let has_no_rules = || run[1..].iter().all(|row| row.gap % 2 == 0);
    let own = if run.len() < size && lines.len() == size && has_no_rules() {
        // Trimming leaves a blank line where a row was empty.
        Vec::from_iter(lines.map(|line| run.iter().find(|row| row.line == line)))
    } else if run.len() < size || has_labels(run) {
        return None;
    } else if run.len() == bands()[size - 1] + 1 && (0..run.len()).all(is_in_band) {
        Vec::from_iter(bands().into_iter().map(|at| run.get(at)))
    } else {
        // A title among the rows may have an empty row under it.
        let is_own = |row: &&Row| row.line == lines.start || !row.is_empty() || row.gap < TITLE_GAP;
        Vec::from_iter(run.iter().filter(is_own).map(Some))
    };
    Some(own).filter(|own| own.len() == size)
}

/// The readings of the run's own rows. The table that they are part of shows where its columns lie.
fn across(rows: &[Row], run: &Run, own: &[Option<&Row>], shape: Shape) -> Vec<Found> {
    // A rule does not end a table.
    let widest = inner_gap(rows, run).max(1);
    let is_end = |&edge: &usize| beyond(rows, run, edge).is_none_or(|(_, gap)| gap > widest);
    let top = (run.start.saturating_sub(MAX_SIZE)..=run.start).rfind(is_end);
    let bottom = (run.end..=run.end + MAX_SIZE).find(is_end);
    let table = &rows[top.unwrap_or(run.start)..bottom.unwrap_or(run.end)];
    let own = Vec::from_iter(own.iter().map(|row| row.cloned().unwrap_or_default()));
    let readings = columns::read(&own, table, shape, run.len() > own.len());
    let touches = |edge: usize| edge > 0 && rows.get(edge).is_some_and(|row| row.gap < 2);
    let has_neighbour = touches(run.start) || touches(run.end);
    let checked = |found: Found| {
        let has_slipped = found.clashes() > 0 && may_have_slipped(&own, table, has_neighbour);
        let is_doubt = found.fault.is_none() && (has_slipped || has_stray_row(&own, table));
        found.refused(is_doubt.then(|| messages::at("unclear-edges", own[0].line)))
    };
    readings.into_iter().map(checked).collect()
}

/// Whether a clash could come of a row that stands twice, or of one that was lost.
fn may_have_slipped(own: &[Row], table: &[Row], has_neighbour: bool) -> bool {
    let are_twins = |[one, other]: [&Row; 2]| one.cells == other.cells && !one.is_empty();
    // A square table that is larger than its grid has labels or a margin on two sides.
    let has_extra_row = match table.len() > own.len() {
        true => table.len() != own[0].len(),
        false => has_neighbour,
    };
    let is_stacked = table.len() >= 2 * own.len();
    let has_twins = own.iter().array_combinations().any(are_twins);
    has_extra_row && has_twins || is_stacked && own.iter().any(Row::is_empty)
}

/// Whether the table has other rows of cells, but too few for another grid.
fn has_stray_row(own: &[Row], table: &[Row]) -> bool {
    let is_filled = |row: &&Row| !is_spare(row) && row.count(Cell::is_text) == 0;
    let filled = |rows: &[Row]| rows.iter().filter(is_filled).count();
    table.len() < 2 * own.len() && filled(table) > filled(own)
}

/// Grids with no wider gap between them than inside them. They must come out even.
fn stack(rows: &[Row], start: usize, done: usize) -> Option<(Run, Vec<Found>)> {
    shapes().find_map(|shape| {
        let first = start..start + shape.size;
        let own = down(rows.get(first.clone())?, shape)?;
        let inner = inner_gap(rows, &first);
        let is_end = |&edge: &usize| beyond(rows, &first, edge).is_none_or(|(_, gap)| gap > inner);
        let is_start = (start == done || is_end(&start)) && shape.size < rows.len();
        is_start.then(|| across(rows, &first, &own, shape).pop())??;
        let end = (first.end..=rows.len()).step_by(shape.size).find(is_end)?;
        let grids = Vec::from_iter(rows[start..end].chunks(shape.size).flat_map(split));
        // The empty rows may lie between the grids, of which one has lost a row.
        let has_empty = rows[start..end].iter().any(Row::is_empty);
        let is_askew = has_empty && grids.iter().any(|found| found.clashes() > 0);
        (!is_askew && !grids.is_empty()).then_some((start..end, grids))
    })
}
