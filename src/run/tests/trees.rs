use super::{Case, Dice};
use crate::progress::Depths;
use crate::run::hindsight::Outlook;
use crate::run::keyframes::BUDGET;
use crate::run::tree::{Bar, Slice, Tree};
use crate::step::Step;

/// Cases scanned part of the way or to the end, every second one with thinned keyframes.
fn scanned_cases(dice: &Dice) -> impl Iterator<Item = Case> {
    Case::each(dice, 4).map(|mut case| {
        BUDGET.set(dice.pick(&[10_000, usize::MAX]));
        scan_further(&mut case, dice);
        case
    })
}

fn scan_further(case: &mut Case, dice: &Dice) {
    case.run.seek(case.run.scanned() + 1 + dice.below(1500));
    case.trace_to(case.run.scanned());
}

/// The bar at a level and position, from the single steps up to the frontier.
fn traced_bar(case: &Case, position: u64, level: usize) -> Bar {
    let (state, frontier) = (case.at(position), case.run.scanned());
    let ended = (position..=frontier).find(|&later| case.at(later).stack.len() <= level);
    let began = state.began[level];
    let solved = case.at(ended.unwrap_or(frontier)).progress.solved_at > began;
    Bar {
        placement: state.stack[level],
        level,
        began,
        ended,
        sound: (solved || ended.is_some()).then_some(solved),
    }
}

fn traced_slice(case: &Case, start: u64, end: u64, grain: u64) -> Slice {
    let mut depths = Depths::at(case.at(start).stack.len());
    (start..=end).for_each(|position| depths.include(Depths::at(case.at(position).stack.len())));
    let last = case.at(end).progress;
    Slice {
        depths,
        solved: last.solved_at > start,
        failed: grain == 1 && matches!(last.step, Some(Step::Reject { .. } | Step::Stuck { .. })),
    }
}

fn traced_slices(case: &Case, tree: &Tree) -> Vec<Slice> {
    let starts = (tree.from..tree.to).step_by(tree.grain as usize);
    let slice = |start| traced_slice(case, start, tree.to.min(start + tree.grain), tree.grain);
    starts.map(slice).collect()
}

/// Every placement that stands at the edge of a slice.
fn traced_bars(case: &Case, tree: &Tree) -> Vec<Bar> {
    let mut bars: Vec<Bar> = Vec::new();
    for edge in (tree.from..tree.to)
        .step_by(tree.grain as usize)
        .chain([tree.to])
    {
        for (level, &began) in case.at(edge).began.iter().enumerate() {
            if bars.last().is_none_or(|last| last.began < began) {
                let bar = traced_bar(case, edge, level);
                let ended = bar.ended.filter(|&ended| ended <= tree.to);
                bars.push(Bar { ended, ..bar });
            }
        }
    }
    bars
}

#[test]
fn the_tree_of_a_range_is_the_one_that_its_single_steps_make() {
    let dice = Dice::new(3);
    for mut case in scanned_cases(&dice) {
        let mut tree = Tree::new(case.solver());
        for grain in [1, 2, 7, 64, 500] {
            let from = dice.below(case.run.scanned());
            tree.cover(&case.run.scan(), from, from + 1 + dice.below(1500), grain);
            let slices = traced_slices(&case, &tree);
            for (rough, exact) in tree.slices.iter().zip(&slices) {
                let mut both = rough.depths;
                both.include(exact.depths);
                assert_eq!(
                    both, rough.depths,
                    "the outline is too narrow: {}",
                    case.name
                );
            }
            while !tree.refine(&case.run.scan(), &dice.impatient()) {
                assert_eq!(tree.slices[..tree.refined], slices[..tree.refined]);
            }
            // What a later scan finds out about the bars must reach a finished tree.
            if grain == 7 {
                scan_further(&mut case, &dice);
            }
            assert!(tree.refine(&case.run.scan(), &|| false));
            assert_eq!(tree.slices, slices, "{}", case.name);
            assert_eq!(tree.bars, traced_bars(&case, &tree), "{}", case.name);
        }
    }
}

#[test]
fn hindsight_tells_what_became_of_each_standing_digit() {
    let dice = Dice::new(4);
    for case in scanned_cases(&dice) {
        let (scan, mut probe) = (&case.run.scan(), case.solver());
        for _ in 0..8 {
            let position = dice.below(case.run.scanned() + 1);
            let depth = case.at(position).stack.len();
            let bars: Vec<Bar> = (0..depth)
                .map(|level| traced_bar(&case, position, level))
                .collect();
            for level in [0, dice.below(depth as u64 + 1) as usize, depth] {
                let bar = scan.bar_at(&mut probe, position, level, &|| false);
                assert_eq!(bar.as_ref(), bars.get(level), "{}", case.name);
            }

            let count = |sound| bars.iter().filter(|bar| bar.sound == Some(sound)).count();
            let expected = Outlook {
                sound: count(true),
                doomed_from: depth - count(false),
            };
            let mut outlook = |out_of_time| {
                // A level that never exists only moves the probe.
                scan.bar_at(&mut probe, position, usize::MAX, &|| false);
                scan.outlook(&mut probe, out_of_time)
            };
            assert_eq!(outlook(&|| false), expected, "{}", case.name);
            // In a hurry it may know less, but nothing wrong.
            let hurried = outlook(&|| true);
            assert!(hurried.sound <= expected.sound && hurried.doomed_from >= expected.doomed_from);
        }
    }
}
