use std::ops::RangeInclusive;

use dpcheck::problems::StoneBridges;
use dpcheck::{Answer, Problem};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use quickcheck::{Gen, quickcheck};

use super::support::{
    Seeded, config, law, naive, parse, report, reporting, uncaught_faults, up_to,
};

type Bridges = [Vec<u8>; 2];

const CASES: u32 = 256;

fn agreed(case: &StoneBridges) -> Result<Answer, TestCaseError> {
    reporting(case, || {
        let table = case.table();
        prop_assert_eq!(&table, &case.memo());
        if let Some(naive) = naive(case) {
            prop_assert_eq!(&table, &naive);
        }
        Ok(table)
    })
}

proptest! {
    #![proptest_config(config(CASES))]

    #[test]
    fn the_solvers_agree(case in short_bridges()) {
        agreed(&case)?;
    }

    #[test]
    fn table_agrees_on_20_letter_scrolls(case in full_size_bridges()) {
        let spoiled = crossing(&[&case.scroll()[..19], b"S"].concat(), case.bridges());
        prop_assert_ne!(agreed(&case)?, agreed(&spoiled)?, "{}", report(&case));
    }

    #[test]
    fn table_agrees_on_the_longest_jump(case in bridges_with_a_jump_from_end_to_end()) {
        let one_short = crossing(case.scroll(), case.bridges().map(|bridge| &bridge[..99]));
        prop_assert_eq!(agreed(&case)?, 1.into(), "{}", report(&case));
        prop_assert_eq!(agreed(&one_short)?, 0.into(), "{}", report(&one_short));
    }

    #[test]
    fn table_agrees_on_counts_of_every_magnitude(case in crowded_bridges()) {
        prop_assert!(!agreed(&case)?[0].is_zero(), "{}", report(&case));
    }

    #[test]
    fn table_agrees_on_dead_ends(case in dead_ends()) {
        let before_the_end = crossing(&case.scroll()[..19], case.bridges());
        prop_assert!(agreed(&before_the_end)?[0].bits() > 32, "{}", report(&before_the_end));
        prop_assert!(agreed(&case)?[0].is_zero(), "{}", report(&case));
    }
}

fn crossing(scroll: &[u8], [devil, angel]: [impl AsRef<[u8]>; 2]) -> StoneBridges {
    parse([scroll, devil.as_ref(), angel.as_ref()])
}

fn bridges(
    stones: RangeInclusive<usize>,
    letters: &'static [u8],
) -> impl Strategy<Value = Bridges> {
    stones.prop_flat_map(move |stones| [vec(select(letters), stones), vec(select(letters), stones)])
}

/// The scroll is read off a crossing: some of the columns, on the two bridges in turn.
fn walked(
    bridges: impl Strategy<Value = Bridges>,
    letters: RangeInclusive<usize>,
) -> impl Strategy<Value = StoneBridges> {
    let with_columns = bridges.prop_flat_map(move |bridges| {
        let stones = bridges[0].len();
        let columns =
            subsequence(Vec::from_iter(0..stones), *letters.start()..=stones.min(*letters.end()));
        (Just(bridges), columns, 0..2_usize)
    });
    with_columns.prop_map(|(bridges, columns, first)| {
        let steps = (first..).zip(columns).map(|(turn, column)| bridges[turn % 2][column]);
        crossing(&Vec::from_iter(steps), bridges)
    })
}

fn short_bridges() -> impl Strategy<Value = StoneBridges> {
    walked(prop_oneof![bridges(1..=10, b"RI"), bridges(1..=10, b"RINGS")], 1..=5)
}

fn full_size_bridges() -> impl Strategy<Value = StoneBridges> {
    walked(bridges(100..=100, b"RING"), 20..=20)
}

/// The scroll is the only N and the only S, in the first and the last column.
fn bridges_with_a_jump_from_end_to_end() -> impl Strategy<Value = StoneBridges> {
    (bridges(100..=100, b"RIG"), 0..2_usize).prop_map(|(mut bridges, first)| {
        bridges[first][0] = b'N';
        bridges[1 - first][99] = b'S';
        crossing(b"NS", bridges)
    })
}

fn crowded_bridges() -> impl Strategy<Value = StoneBridges> {
    walked(bridges(20..=100, b"RRRG"), 4..=20)
}

fn dead_ends() -> impl Strategy<Value = StoneBridges> {
    bridges(40..=100, b"R").prop_map(|bridges| crossing(b"RRRRRRRRRRRRRRRRRRRS", bridges))
}

#[derive(Clone, Debug)]
struct Parts {
    /// The scroll, the devil bridge and the angel bridge.
    lines: [Vec<u8>; 3],
}

impl quickcheck::Arbitrary for Parts {
    fn arbitrary(source: &mut Gen) -> Self {
        let len = up_to(source, source.size());
        let stones = up_to(source, 4 * source.size());
        let letters = |len| (0..len).map(|_| *source.choose(b"RRRIIN").unwrap()).collect();
        Self { lines: [len, stones, stones].map(letters) }
    }
}

impl Parts {
    /// The case as it is, and after `change`.
    fn and(mut self, change: impl FnOnce(&mut [Vec<u8>; 3])) -> [StoneBridges; 2] {
        let before = parse(&self.lines);
        change(&mut self.lines);
        [before, parse(&self.lines)]
    }
}

quickcheck! {
    fn reversing_all_three_lines_changes_nothing(parts: Seeded<Parts>) -> bool {
        law(agreed, parts.0.and(|lines| lines.iter_mut().for_each(|it| it.reverse())), Answer::eq)
    }

    fn swapping_the_bridges_changes_nothing(parts: Seeded<Parts>) -> bool {
        law(agreed, parts.0.and(|lines| lines.swap(1, 2)), Answer::eq)
    }

    fn renaming_a_letter_changes_nothing(parts: Seeded<Parts>) -> bool {
        let rename = |lines: &mut [Vec<u8>; 3]| {
            lines.iter_mut().flatten().filter(|it| **it == b'R').for_each(|it| *it = b'S');
        };
        law(agreed, parts.0.and(rename), Answer::eq)
    }
}

#[test]
fn the_strategies_catch_the_known_faults() {
    let strategies = [
        short_bridges().boxed(),
        bridges_with_a_jump_from_end_to_end().boxed(),
        crowded_bridges().boxed(),
        dead_ends().boxed(),
        full_size_bridges().boxed(),
    ];
    assert_eq!(uncaught_faults(&config(CASES), &strategies), [""; 0]);
}
