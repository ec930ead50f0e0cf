//! The cases that run whatever the seed.

use std::collections::{BTreeSet, HashMap};
use std::panic::{AssertUnwindSafe, catch_unwind};

use dpcheck::Problem;
use dpcheck::problems::{LetterBoard, StoneBridges, TorusWords};
use itertools::iproduct;

use crate::for_each_problem;

for_each_problem!(the_fixed_cases_catch_every_known_fault);

/// Those that other people's programs get, each with its answer.
fn judged<P: Problem>(cases: Vec<(String, P)>) -> Vec<(P, String)> {
    let solved = cases
        .into_iter()
        .map(|(_, case)| (case.tuned_table().unwrap_or_else(|| case.table()), case));
    let allowed = solved.filter(|(answer, case)| case.within_judge_limits(answer));
    allowed.map(|(answer, case)| (case, answer.to_string())).collect()
}

fn the_fixed_cases_catch_every_known_fault<P: Problem>() {
    let cases = judged([P::edge_cases(), P::slow_cases()].concat());
    for fault in P::FAULTS {
        let passes = |(case, answer): &(P, String)| {
            catch_unwind(AssertUnwindSafe(|| (fault.run)(case)))
                .is_ok_and(|it| it.as_ref() == Ok(answer))
        };
        assert!(!cases.iter().all(passes), "{}", fault.name);
    }
}

/// `size` takes every value in `range`, in a case whose last answer is not 0.
fn swept<P: Problem>(size: fn(&P) -> usize, range: std::ops::RangeInclusive<usize>) {
    let cases = judged(P::sweep());
    let decided = cases.iter().filter(|(_, answer)| answer.lines().last() != Some("0"));
    assert_eq!(decided.map(|(case, _)| size(case)).collect::<BTreeSet<_>>(), range.collect());
}

#[test]
fn the_sweep_has_every_value_of_every_size() {
    swept(|case: &LetterBoard| case.rows().len(), 1..=100);
    swept(|case: &LetterBoard| case.rows()[0].len(), 1..=100);
    swept(|case: &LetterBoard| case.word().len(), 1..=80);
    swept(LetterBoard::reach, 1..=5);
    swept(|case: &TorusWords| case.rows().len(), 3..=10);
    swept(|case: &TorusWords| case.rows()[0].len(), 3..=10);
    swept(|case: &TorusWords| case.words().len(), 1..=1000);
    swept(|case: &StoneBridges| case.bridges()[0].len(), 1..=100);
    swept(|case: &StoneBridges| case.scroll().len(), 1..=20);
}

#[test]
fn the_sweep_starts_with_powers_of_two_and_their_neighbours() {
    let rows = LetterBoard::sweep().into_iter().map(|(_, case)| case.rows().len()).take(17);
    assert_eq!(Vec::from_iter(rows), [1, 2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65]);
}

type Key = Box<dyn Fn([usize; 3]) -> usize>;

fn memo_keyed_by(case: &LetterBoard, key: &Key) -> u32 {
    struct Memo<'a>(Vec<&'a [u8]>, &'a LetterBoard, &'a Key, HashMap<usize, u32>);
    fn ways(memo: &mut Memo, state @ [row, column, position]: [usize; 3]) -> u32 {
        let (word, reach, key) = (memo.1.word(), memo.1.reach() as isize, memo.2(state));
        if memo.0.get(row).and_then(|cells| cells.get(column)) != Some(&word[position]) {
            return 0;
        }
        if position + 1 == word.len() {
            return 1;
        }
        if !memo.3.contains_key(&key) {
            let mut sum = 0_u32;
            for (step, [down, right]) in iproduct!(1..=reach, [[1, 0], [-1, 0], [0, 1], [0, -1]]) {
                let (row, column) = (
                    row.wrapping_add_signed(step * down),
                    column.wrapping_add_signed(step * right),
                );
                sum = sum.wrapping_add(ways(memo, [row % 1000, column % 1000, position + 1]));
            }
            memo.3.insert(key, sum);
        }
        memo.3[&key]
    }
    let mut memo = Memo(case.rows(), case, key, HashMap::new());
    let starts = iproduct!(0..memo.0.len(), 0..memo.0[0].len());
    starts.fold(0, |sum: u32, (row, column)| sum.wrapping_add(ways(&mut memo, [row, column, 0])))
}

/// A wider family than the known faults: each dimension, in each place of the key, with each flaw.
#[test]
fn the_fixed_boards_expose_a_memo_whose_keys_collide() {
    const SIZES: [usize; 3] = [100, 100, 80];
    let mut cases = judged(LetterBoard::edge_cases());
    cases.retain(|(case, _)| case.size() > 10_000);
    let is_exposed = |key: Key| {
        cases.iter().any(|(case, answer)| memo_keyed_by(case, &key).to_string() != *answer)
    };
    assert!(!is_exposed(Box::new(|[row, column, position]| (row * 100 + column) * 80 + position)));

    let mut missed = Vec::new();
    for [a, b, c] in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        let mut expose = |flaw: String, key: Key| {
            if !is_exposed(key) {
                missed.push(format!("{a}{b}{c}: {flaw}"));
            }
        };
        let index =
            move |state: [usize; 3], middle, last| (state[a] * middle + state[b]) * last + state[c];
        // The last position is never stored, so 78 is the first stride that is too small for it.
        let one_short = |dimension: usize| [99, 99, 78][dimension];
        for stride in [32, 64, one_short(c)] {
            expose(
                format!("last stride {stride}"),
                Box::new(move |it| index(it, SIZES[b], stride)),
            );
        }
        for stride in [32, 64, one_short(b)] {
            expose(
                format!("middle stride {stride}"),
                Box::new(move |it| index(it, stride, SIZES[c])),
            );
        }
        for bits in [16, 18, 19] {
            expose(
                format!("{bits} bits"),
                Box::new(move |it| index(it, SIZES[b], SIZES[c]) % (1 << bits)),
            );
        }
        expose("mask".into(), Box::new(move |it| (it[a] * 100 + it[b]) * 100 + it[c] % 64));
    }
    assert_eq!(missed, [""; 0]);
}
