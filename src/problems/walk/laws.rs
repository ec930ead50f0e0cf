//! Laws that more than one problem obeys. None needs the naive solver, so all hold at full size.

use std::marker::PhantomData;

use super::{Layer, Walk};
use crate::problem::{Answer, Count, Law};

/// Among many words, the cells of only so many are checked.
const WORDS_IN_FOCUS: usize = 4;

pub struct Laws<W>(PhantomData<W>);

impl<W: Walk> Laws<W> {
    pub const REVERSING: Law<W> = Law {
        name: "reversing the word changes nothing",
        check: |case, answer| same_answer(reversed_words(case), answer),
    };

    pub const TRANSPOSING: Law<W> = Law {
        name: "transposing the grid changes nothing",
        check: |case, answer| same_answer(case.with_grid(case.grid().transposed()), answer),
    };

    pub const MIRRORING: Law<W> = Law {
        name: "mirroring the grid changes nothing",
        check: |case, answer| same_answer(case.with_grid(case.grid().mirrored()), answer),
    };

    pub const RENAMING: Law<W> = Law {
        name: "renaming the letters changes nothing",
        check: |case, answer| {
            let next = |letter| W::ALPHABET.partition_point(|&other| other <= letter);
            same_answer(
                case.renamed(|letter| W::ALPHABET[next(letter) % W::ALPHABET.len()]),
                answer,
            )
        },
    };

    pub const CELLS: Law<W> = Law {
        name: "at each letter, the table's paths arriving times the memo's paths leaving sum to the answer",
        check: |case, answer| {
            let mut words = case.words().iter().zip(answer.iter()).take(WORDS_IN_FOCUS);
            words.try_for_each(|(word, count)| cells_add_up(case, word, count))
        },
    };
}

pub fn reversed_words<W: Walk>(case: &W) -> Option<W> {
    case.with_words(case.words().iter().map(|word| word.iter().rev().copied().collect()).collect())
}

pub fn same_answer<W: Walk>(twin: Option<W>, answer: &Answer) -> Result<(), String> {
    let found = twin.expect("a law keeps its case valid").table();
    if found == *answer { Ok(()) } else { Err(found.to_string()) }
}

/// Every path stands on exactly one cell at each position.
fn cells_add_up(case: &impl Walk, word: &[u8], count: &Count) -> Result<(), String> {
    let (mut layer, mut leaving) = (case.first_layer(word[0]), case.leaving(word));
    for (position, &letter) in word.iter().enumerate() {
        if position > 0 {
            layer.advance(letter);
        }
        let mut through = Count::ZERO;
        for cell in 0..case.grid().len() {
            let arriving = layer.arriving(cell);
            if !arriving.is_zero() {
                through += &(&arriving * &leaving(cell, position));
            }
        }
        if through != *count {
            return Err(format!("{through} at letter {}", position + 1));
        }
    }
    Ok(())
}
