use dpcheck::problems::LetterBoard;
use dpcheck::{Answer, Problem};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use quickcheck::{Gen, quickcheck};

use super::support::{
    Seeded, config, law, naive, parse, report, reporting, uncaught_faults, up_to,
};

type Rows = Vec<Vec<u8>>;

const CASES: u32 = 128;

fn agreed(case: &LetterBoard) -> Result<Answer, TestCaseError> {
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
    fn the_solvers_agree(case in small_boards()) {
        agreed(&case)?;
    }

    #[test]
    fn table_agrees_at_k_up_to_5(case in boards_with_a_jump_of_k()) {
        let answer = agreed(&case)?;
        let without_jump = match case.reach() {
            1 => 0.into(),
            reach => agreed(&board(&case.rows(), reach - 1, case.word()))?,
        };
        prop_assert!(answer[0] > without_jump[0], "K decided nothing{}", report(&case));
    }

    #[test]
    fn table_agrees_on_80_letter_words(case in boards_with_80_letters()) {
        let mut spoiled = case.word().to_vec();
        spoiled[79] = b'Z';
        let spoiled = board(&case.rows(), case.reach(), &spoiled);
        prop_assert_ne!(agreed(&case)?, agreed(&spoiled)?, "{}", report(&case));
    }

    #[test]
    fn table_agrees_on_counts_of_every_magnitude(case in crowded_boards()) {
        prop_assert!(!agreed(&case)?[0].is_zero(), "{}", report(&case));
    }

    #[test]
    fn table_agrees_on_dead_ends(case in dead_ends()) {
        let before_the_end = board(&case.rows(), case.reach(), &case.word()[..79]);
        prop_assert!(agreed(&before_the_end)?[0].bits() > 64, "{}", report(&before_the_end));
        prop_assert!(agreed(&case)?[0].is_zero(), "{}", report(&case));
    }
}

fn board(rows: &[impl AsRef<[u8]>], reach: usize, word: &[u8]) -> LetterBoard {
    let header = format!("{} {} {reach}", rows.len(), rows[0].as_ref().len());
    parse([header.as_bytes()].into_iter().chain(rows.iter().map(AsRef::as_ref)).chain([word]))
}

fn grids(
    sides: impl Strategy<Value = (usize, usize)>,
    letters: &[u8],
) -> impl Strategy<Value = Rows> {
    let letter = select(letters.to_vec());
    sides.prop_flat_map(move |(rows, columns)| vec(vec(letter.clone(), columns), rows))
}

/// The letters along a walk. The first choice is its start, and each later one a move.
fn walk(rows: &Rows, reach: usize, choices: &[Index]) -> Vec<u8> {
    let (height, width) = (rows.len(), rows[0].len());
    let start = choices[0].index(height * width);
    let (mut row, mut column) = (start / width, start % width);
    let mut word = vec![rows[row][column]];
    for choice in &choices[1..] {
        let lines = (0..height).map(|r| (r, column)).chain((0..width).map(|c| (row, c)));
        let is_move = |&(r, c): &(usize, usize)| {
            (1..=reach).contains(&(r.abs_diff(row) + c.abs_diff(column)))
        };
        let moves: Vec<_> = lines.filter(is_move).collect();
        if !moves.is_empty() {
            (row, column) = *choice.get(&moves);
        }
        word.push(rows[row][column]);
    }
    word
}

fn walked(
    grids: impl Strategy<Value = Rows>,
    letters: std::ops::RangeInclusive<usize>,
) -> impl Strategy<Value = LetterBoard> {
    (grids, 1..=5_usize, vec(any::<Index>(), letters))
        .prop_map(|(rows, reach, choices)| board(&rows, reach, &walk(&rows, reach, &choices)))
}

fn small_boards() -> impl Strategy<Value = LetterBoard> {
    let sides = || (1..=6_usize, 1..=6_usize);
    walked(prop_oneof![grids(sides(), b"AB"), grids(sides(), b"ABCZ")], 1..=6)
}

/// The word starts with the board's only X and its only Y, which are exactly K cells apart.
fn boards_with_a_jump_of_k() -> impl Strategy<Value = LetterBoard> {
    let ways = (1..=5_usize, any::<bool>(), any::<bool>());
    (grids((6..=9_usize, 6..=9_usize), b"AB"), ways, any::<[Index; 2]>()).prop_map(
        |(mut rows, (reach, downwards, backwards), [row, column])| {
            let (down, right) = if downwards { (reach, 0) } else { (0, reach) };
            let (row, column) = (row.index(rows.len() - down), column.index(rows[0].len() - right));
            rows[row][column] = b'X';
            rows[row + down][column + right] = b'Y';
            board(&rows, reach, if backwards { b"YX" } else { b"XY" })
        },
    )
}

fn boards_with_80_letters() -> impl Strategy<Value = LetterBoard> {
    let sides = prop_oneof![7 => (2..=20_usize, 2..=20_usize), 1 => Just((100, 100))];
    walked(grids(sides, b"ABCDEFGHIJKLMNOPQRSTUVWXY"), 80..=80)
}

fn crowded_boards() -> impl Strategy<Value = LetterBoard> {
    let small = walked(grids((2..=4_usize, 2..=5_usize), b"AAAAB"), 8..=32);
    prop_oneof![7 => small, 1 => walked(grids((10..=20_usize, 10..=20_usize), b"AAB"), 2..=12)]
}

fn dead_ends() -> impl Strategy<Value = LetterBoard> {
    (grids((2..=5_usize, 2..=5_usize), b"A"), 1..=5_usize)
        .prop_map(|(rows, reach)| board(&rows, reach, &[&[b'A'; 79][..], b"B"].concat()))
}

#[derive(Clone, Debug)]
struct Parts {
    rows: Rows,
    reach: usize,
    word: Vec<u8>,
}

impl quickcheck::Arbitrary for Parts {
    fn arbitrary(source: &mut Gen) -> Self {
        let most = source.size();
        let [rows, columns, len, reach] = [most, most, most, 5].map(|most| up_to(source, most));
        let mut letters = |len| (0..len).map(|_| *source.choose(b"AAABBC").unwrap()).collect();
        Self { rows: (0..rows).map(|_| letters(columns)).collect(), reach, word: letters(len) }
    }
}

impl Parts {
    /// The case as it is, and after `change`.
    fn and(mut self, change: impl FnOnce(&mut Self)) -> [LetterBoard; 2] {
        let before = board(&self.rows, self.reach, &self.word);
        change(&mut self);
        [before, board(&self.rows, self.reach, &self.word)]
    }
}

quickcheck! {
    fn reversing_the_word_changes_nothing(parts: Seeded<Parts>) -> bool {
        law(agreed, parts.0.and(|it| it.word.reverse()), Answer::eq)
    }

    fn mirroring_changes_nothing(parts: Seeded<Parts>) -> bool {
        law(agreed, parts.0.and(|it| it.rows.iter_mut().for_each(|row| row.reverse())), Answer::eq)
    }

    fn transposing_changes_nothing(parts: Seeded<Parts>) -> bool {
        let transpose = |it: &mut Parts| {
            let column = |at: usize| it.rows.iter().map(|row| row[at]).collect();
            it.rows = (0..it.rows[0].len()).map(column).collect();
        };
        law(agreed, parts.0.and(transpose), Answer::eq)
    }

    fn renaming_the_letters_changes_nothing(parts: Seeded<Parts>) -> bool {
        let rename = |it: &mut Parts| {
            it.rows.iter_mut().flatten().chain(&mut it.word).for_each(|letter| *letter += 23);
        };
        law(agreed, parts.0.and(rename), Answer::eq)
    }

    fn a_larger_k_never_lowers_the_count(parts: Seeded<Parts>) -> bool {
        law(agreed, parts.0.and(|it| it.reach += 1), |near, far| near[0] <= far[0])
    }
}

#[test]
fn the_strategies_catch_the_known_faults() {
    let strategies = [
        small_boards().boxed(),
        boards_with_a_jump_of_k().boxed(),
        crowded_boards().boxed(),
        dead_ends().boxed(),
        boards_with_80_letters().boxed(),
    ];
    assert_eq!(uncaught_faults(&config(CASES), &strategies), ["far-corner"]);
}
