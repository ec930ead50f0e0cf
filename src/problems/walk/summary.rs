//! A large case in a line or two.

use itertools::Itertools;

use super::Walk;
use crate::text::{counted, cropped};

/// A run of one letter is counted, and not spelled, from this length on.
const LONG_RUN: usize = 4;

pub fn summary(case: &impl Walk) -> String {
    let (grid, words) = (case.grid(), case.words());
    let by_frequency = grid.letters().iter().counts().into_iter();
    let by_frequency =
        by_frequency.sorted_by_key(|&(letter, cells)| (usize::MAX - cells, letter)).collect_vec();
    let (commonest, cells) = (char::from(*by_frequency[0].0), by_frequency[0].1);
    let letters = match by_frequency.len() {
        1 => format!("all {commonest}"),
        _ if cells * 10 >= grid.len() * 9 => format!("nearly all {commonest}"),
        kinds => format!("{kinds} kinds of letter"),
    };
    let first = cropped(&spelled(&words[0]), 40);
    let words = match words.len() {
        1 => format!("The word is {first}"),
        many if words.iter().all_equal() => format!("All {many} words are {first}"),
        many => format!("The first of {} is {first}", counted(many as u64, "word")),
    };
    format!("{}×{} cells, {letters}. {words}.", grid.rows, grid.columns)
}

/// `AAAAAB` as `A×5 B`.
fn spelled(word: &[u8]) -> String {
    let run = |(len, &letter): (usize, &u8)| match len {
        LONG_RUN.. => format!(" {}×{len} ", char::from(letter)),
        _ => char::from(letter).to_string().repeat(len),
    };
    word.iter().dedup_with_count().map(run).join("").split_whitespace().join(" ")
}
