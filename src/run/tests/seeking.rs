use super::{Case, Dice, METHODS, State};
use crate::progress::Measure;
use crate::run::keyframes::BUDGET;

/// Seeks aim no further than this.
const REACH: u64 = 1200;
const MEASURES: [Measure; 6] = [
    Measure::Steps,
    Measure::Moves,
    Measure::Prunings,
    Measure::Placements,
    Measure::Backtracks,
    Measure::Solutions,
];

/// Seeks to where a measure reaches some count, and returns where that should be.
fn seek_by_measure(case: &mut Case, dice: &Dice) -> u64 {
    let measure = dice.pick(&MEASURES);
    let sample = case.trace_to(dice.below(REACH));
    let progress = case.at(sample).progress;
    // From the end of a run, also a count that it never reaches.
    let count = progress.measured(measure) + u64::from(progress.over) * dice.below(2);
    for _ in 0..100_000 {
        if case.run.seek_count(measure, count, &dice.impatient()) {
            let reached = |&position: &u64| case.at(position).progress.measured(measure) >= count;
            return (0..sample).find(reached).unwrap_or(sample);
        }
        // Stopping on the way leaves a true state too.
        assert_at(case, case.run.position());
    }
    panic!("a seek in slices never arrived: {}", case.name);
}

fn move_at_random(case: &mut Case, dice: &Dice) {
    let from = case.run.position();
    let expected = match dice.below(7) {
        0 => {
            let to = case.trace_to(from + 1);
            let step = case.at(to).progress.step.filter(|_| to > from);
            assert_eq!(case.run.next(), step, "{}", case.name);
            to
        }
        1 | 2 => {
            assert_eq!(
                case.run.back(),
                case.at(from).progress.step,
                "{}",
                case.name
            );
            from.saturating_sub(1)
        }
        3 => {
            let nearby = (from + dice.below(160)).saturating_sub(80);
            let target = dice.pick(&[nearby, dice.below(REACH)]);
            case.run.seek(target);
            case.trace_to(target)
        }
        4 => {
            let ended = case.run.scan_until(dice.impatient());
            assert_eq!(ended, case.run.length().is_some());
            from
        }
        _ => seek_by_measure(case, dice),
    };
    assert_at(case, expected);
}

fn assert_at(case: &mut Case, position: u64) {
    let scanned = case.trace_to(case.run.scanned());
    let Case { run, name, .. } = &*case;
    assert!(position <= scanned && scanned == run.scanned(), "{name}");
    assert_eq!(
        run.length(),
        case.at(scanned).progress.over.then_some(scanned),
        "{name}"
    );
    let seen = (State::of(&run.head), run.head.marks());
    assert_eq!(seen, case.trace[position as usize], "{name}");
}

#[test]
fn any_mix_of_moves_ends_where_single_steps_do() {
    let dice = Dice::new(1);
    for mut case in Case::each(&dice, 4) {
        for _ in 0..100 {
            move_at_random(&mut case, &dice);
        }
    }
}

#[test]
fn runs_that_share_a_small_budget_are_thinned_and_stay_exact() {
    const BYTES: usize = 60_000;
    BUDGET.set(BYTES);
    let dice = Dice::new(2);
    let mut widest = 0;
    for size in [4, 6, 9, 9, 9, 16] {
        let mut cases: Vec<Case> = METHODS
            .iter()
            .map(|each| Case::new(&dice, each.method, size))
            .collect();
        for turn in 0..600 {
            let index = dice.below(cases.len() as u64) as usize;
            if turn % 100 == 99 {
                cases[index] = Case::new(&dice, METHODS[index].method, size);
            }
            move_at_random(&mut cases[index], &dice);
            let held = cases.iter().map(|case| case.run.scan().keyframes().bytes);
            assert!(held.sum::<usize>() <= BYTES);
            widest = widest.max(cases[index].run.scan().keyframes().spacing);
        }
    }
    assert!(widest > 128, "keyframes were thinned");
}
