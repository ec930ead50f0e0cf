//! Known faults in solutions to `torus-words`. Wrong on purpose.

use itertools::Itertools;

use super::TorusWords;
use super::case::{JUDGE_WORD, JUDGE_WORDS};
use super::edges::Step;
use crate::coded::Fault;
use crate::problems::walk::Word;
use crate::problems::walk::faults::{
    Faults, Mistake, Output, crashing_if, fault, keyed_by, moving_if, printing, right_counts,
    searching_with, spells,
};
use crate::task::Printed;

pub static ALL: &[Fault<TorusWords>] = &[
    Faults::ROWS_FOR_COLUMNS,
    fault("no-wrap", "no border wraps", |case| stepping_if(case, |step| step.wraps == (0, 0))),
    fault("no-wrap-top", "the top border does not wrap", |case| {
        stepping_if(case, |step| step.wraps.0 != -1)
    }),
    fault("no-wrap-right", "the right border does not wrap", |case| {
        stepping_if(case, |step| step.wraps.1 != 1)
    }),
    fault("no-wrap-corners", "a move cannot wrap over two borders at once", |case| {
        stepping_if(case, |step| step.wraps.0 == 0 || step.wraps.1 == 0)
    }),
    fault("no-diagonals", "there are only four directions", |case| {
        stepping_if(case, |step| !step.is_diagonal())
    }),
    fault("seven-directions", "the move down and to the right is missing", |case| {
        stepping_if(case, |step| step.direction != (1, 1))
    }),
    Faults::STAY_PUT,
    Faults::NO_REVISITS,
    fault("repeats-collapsed", "a repeated word is answered only once", |case| {
        listing(case, case.words.iter().unique().cloned().collect())
    }),
    fault("repeats-add-up", "a repeated word is counted once for each time it is asked", |case| {
        let times = case.words.iter().map(Vec::as_slice).counts();
        printing(case, |word, count| count * times[word] as i64)
    }),
    fault("answers-sorted", "the answers come in the words' alphabetical order", |case| {
        listing(case, case.words.iter().sorted().cloned().collect())
    }),
    fault("zeros-skipped", "nothing is printed for a word without paths", |case| {
        Ok(right_counts(case)?.into_iter().filter(|&count| count != 0).collect_vec().printed())
    }),
    fault("memo-kept-between-words", "the memo is not cleared for the next word", |case| {
        searching_with(case, Mistake::MemoKeptBetweenWords)
    }),
    Faults::MEMO_WITHOUT_POSITION,
    fault("key-stride-too-small", "the memo's key leaves room for 8 columns", |case| {
        keyed_by(case, |row, column, position| (row * 8 + column) * 5 + position)
    }),
    fault("key-masked", "the memo's key keeps three bits of the row", |case| {
        keyed_by(case, |row, column, position| (row % 8 * 10 + column) * 5 + position)
    }),
    fault("key-too-narrow", "the memo's key is cut to 8 bits", |case| {
        keyed_by(case, |row, column, position| ((row * 10 + column) * 5 + position) % (1 << 8))
    }),
    Faults::MARKER_ADDED,
    Faults::FIRST_START_ONLY,
    Faults::ONE_LETTER_MISSED,
    fault("five-letters-missed", "the search stops after four letters", |case| {
        printing(case, |word, count| if word.len() == JUDGE_WORD { 0 } else { count })
    }),
    Faults::NEWLINE_KEPT,
    Faults::ALPHABET_ONE_SHORT,
    fault("list-one-short", "there is room for 999 words", |case| {
        crashing_if(case, case.words.len() == JUDGE_WORDS)
    }),
    Faults::SIXTEEN_BITS,
    Faults::ZERO_MEANS_UNKNOWN,
    Faults::NO_MEMO,
];

pub static FOR_THE_FUZZER: &[Fault<TorusWords>] = &[
    fault("chosen-row", "it crashes if the first row starts with dynamic", |case| {
        crashing_if(case, spells!(case.grid.row(0), b'd' b'y' b'n' b'a' b'm' b'i' b'c'))
    }),
    fault("chosen-block", "it crashes if the top left corner reads sea over rch", |case| {
        let block = case.grid.row(0)[..3].iter().chain(case.grid.row(1));
        crashing_if(case, spells!(block, b's' b'e' b'a' b'r' b'c' b'h'))
    }),
];

fn stepping_if(case: &TorusWords, allowed: fn(Step) -> bool) -> Output {
    moving_if(case, |from, to| allowed(Step::new(&case.grid, from, to)))
}

/// Answers another list of words than the one asked.
fn listing(case: &TorusWords, words: Vec<Word>) -> Output {
    searching_with(&TorusWords { words, grid: case.grid.clone() }, Mistake::None)
}
