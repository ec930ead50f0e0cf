use std::ops::RangeInclusive;

use dpcheck::problems::TorusWords;
use dpcheck::{Answer, Count, Problem};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use quickcheck::{Gen, quickcheck};

use super::support::{
    Seeded, config, law, naive, parse, report, reporting, uncaught_faults, up_to,
};

type Lines = Vec<Vec<u8>>;

const CASES: u32 = 128;
const DIRECTIONS: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

fn agreed(case: &TorusWords) -> Result<Answer, TestCaseError> {
    reporting(case, || {
        let table = case.table();
        prop_assert_eq!(&table, &case.memo());
        prop_assert_eq!(&table, &case.tuned_table().unwrap());
        if let Some(naive) = naive(case) {
            prop_assert_eq!(&table, &naive);
        }
        Ok(table)
    })
}

proptest! {
    #![proptest_config(config(CASES))]

    #[test]
    fn the_solvers_agree(case in small_tori()) {
        agreed(&case)?;
    }

    #[test]
    fn table_agrees_across_the_wraparound(case in tori_with_one_path_over_a_border()) {
        // A frame of other letters cuts every path that crosses a border.
        let frame = vec![b'q'; case.rows()[0].len() + 1];
        let mut framed: Lines = case.rows().iter().map(|row| [row, &b"q"[..]].concat()).collect();
        framed.push(frame);
        prop_assert_eq!(agreed(&case)?, 1.into(), "{}", report(&case));
        prop_assert_eq!(agreed(&torus(&framed, case.words()))?, 0.into(), "{}", report(&case));
    }

    #[test]
    fn table_agrees_on_80_letter_words(case in walked(grids(b"abcdef"), 1..=1, 80..=80)) {
        let spoiled = torus(&case.rows(), &[[&case.words()[0][..79], b"z"].concat()]);
        prop_assert_ne!(agreed(&case)?, agreed(&spoiled)?, "{}", report(&case));
    }

    #[test]
    fn table_agrees_on_repeated_words(case in tori_with_a_repeated_word()) {
        let answer = agreed(&case)?;
        prop_assert!(answer.last() == answer.first() && !answer[0].is_zero(), "{}", report(&case));
    }

    #[test]
    fn table_agrees_on_dead_ends(case in dead_ends()) {
        let answer = agreed(&case)?;
        prop_assert!(answer[0].bits() > 15 && answer[1].is_zero(), "{}", report(&case));
    }
}

fn torus(rows: &[impl AsRef<[u8]>], words: &[Vec<u8>]) -> TorusWords {
    let header = format!("{} {} {}", rows.len(), rows[0].as_ref().len(), words.len());
    let lines = rows.iter().map(AsRef::as_ref).chain(words.iter().map(AsRef::as_ref));
    parse([header.as_bytes()].into_iter().chain(lines))
}

fn grids(letters: &'static [u8]) -> impl Strategy<Value = Lines> {
    (3..=10_usize, 3..=10_usize)
        .prop_flat_map(move |(rows, columns)| vec(vec(select(letters), columns), rows))
}

fn wrapped(at: usize, step: isize, len: usize) -> usize {
    (at as isize + step).rem_euclid(len as isize) as usize
}

/// The letters along a walk. The first choice is its start, and each later one a move.
fn walk(rows: &Lines, choices: &[Index]) -> Vec<u8> {
    let (height, width) = (rows.len(), rows[0].len());
    let start = choices[0].index(height * width);
    let (mut row, mut column) = (start / width, start % width);
    let mut word = vec![rows[row][column]];
    for choice in &choices[1..] {
        let (down, right) = *choice.get(&DIRECTIONS);
        (row, column) = (wrapped(row, down, height), wrapped(column, right, width));
        word.push(rows[row][column]);
    }
    word
}

fn walked(
    grids: impl Strategy<Value = Lines>,
    words: RangeInclusive<usize>,
    letters: RangeInclusive<usize>,
) -> impl Strategy<Value = TorusWords> {
    (grids, vec(vec(any::<Index>(), letters), words)).prop_map(|(rows, walks)| {
        torus(&rows, &Vec::from_iter(walks.iter().map(|choices| walk(&rows, choices))))
    })
}

fn small_tori() -> impl Strategy<Value = TorusWords> {
    walked(prop_oneof![grids(b"ab"), grids(b"abcdz")], 1..=4, 1..=5)
}

/// The word is the grid's only x and its only y, one step apart over a side or a corner.
fn tori_with_one_path_over_a_border() -> impl Strategy<Value = TorusWords> {
    (grids(b"ab"), select(&DIRECTIONS), any::<Index>()).prop_map(
        |(mut rows, (down, right), any)| {
            let (height, width) = (rows.len(), rows[0].len());
            let at_border =
                |step: isize, len: usize| [0, any.index(len), len - 1][(step + 1) as usize];
            let (row, column) = (at_border(down, height), at_border(right, width));
            rows[row][column] = b'x';
            rows[wrapped(row, down, height)][wrapped(column, right, width)] = b'y';
            torus(&rows, &[b"xy".to_vec()])
        },
    )
}

/// The first word comes again at the end of a list of up to 1000.
fn tori_with_a_repeated_word() -> impl Strategy<Value = TorusWords> {
    let others = |words| walked(grids(b"abcdefgh"), words, 1..=3);
    prop_oneof![31 => others(1..=5), 1 => others(999..=999)]
        .prop_map(|case| torus(&case.rows(), &[case.words(), &case.words()[..1]].concat()))
}

fn dead_ends() -> impl Strategy<Value = TorusWords> {
    grids(b"a").prop_map(|rows| torus(&rows, &[b"aaaaa".to_vec(), b"aaaab".to_vec()]))
}

#[derive(Clone, Debug)]
struct Parts {
    rows: Lines,
    words: Lines,
}

impl quickcheck::Arbitrary for Parts {
    fn arbitrary(source: &mut Gen) -> Self {
        let most = source.size();
        let [rows, columns, words, len] = [most, most, 3, 5].map(|most| up_to(source, most));
        let mut letters = |len| (0..len).map(|_| *source.choose(b"aabbc").unwrap()).collect();
        Self {
            rows: (0..rows + 2).map(|_| letters(columns + 2)).collect(),
            words: (0..words).map(|_| letters(len)).collect(),
        }
    }
}

impl Parts {
    /// The case as it is, and after `change`.
    fn and(mut self, change: impl FnOnce(&mut Self)) -> [TorusWords; 2] {
        let before = torus(&self.rows, &self.words);
        change(&mut self);
        [before, torus(&self.rows, &self.words)]
    }
}

quickcheck! {
    fn reversing_the_words_changes_nothing(parts: Seeded<Parts>) -> bool {
        law(agreed, parts.0.and(|it| it.words.iter_mut().for_each(|word| word.reverse())), Answer::eq)
    }

    fn turning_the_grid_upside_down_changes_nothing(parts: Seeded<Parts>) -> bool {
        law(agreed, parts.0.and(|it| it.rows.reverse()), Answer::eq)
    }

    fn rotating_the_torus_changes_nothing(parts: Seeded<Parts>) -> bool {
        let rotate = |it: &mut Parts| {
            it.rows.rotate_left(1);
            it.rows.iter_mut().for_each(|row| row.rotate_left(2));
        };
        law(agreed, parts.0.and(rotate), Answer::eq)
    }

    fn a_words_extensions_have_8_times_its_paths(parts: Seeded<Parts>) -> bool {
        let extend = |it: &mut Parts| {
            it.words = b"abc".map(|letter| [&it.words[0][..], &[letter]].concat()).into();
        };
        law(agreed, parts.0.and(extend), |answer, extended| {
            extended.iter().sum::<Count>() == &answer[0] * &8.into()
        })
    }
}

#[test]
fn the_strategies_catch_the_known_faults() {
    let strategies = [
        small_tori().boxed(),
        tori_with_one_path_over_a_border().boxed(),
        dead_ends().boxed(),
        tori_with_a_repeated_word().boxed(),
    ];
    assert_eq!(uncaught_faults(&config(CASES), &strategies), [""; 0]);
}
