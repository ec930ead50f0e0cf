//! Laws that more than one problem obeys. None needs the naive solver, so all hold at full size.

use std::marker::PhantomData;

use super::{Layer, Walk};
use crate::coded::{Law, Relation};
use crate::task::{Answer, Count};

/// Among many words, the cells of only so many are checked.
const WORDS_IN_FOCUS: usize = 4;

pub struct Laws<W>(PhantomData<W>);

impl<W: Walk> Laws<W> {
    pub const REVERSING: Relation<W> =
        symmetry("reversing the word changes nothing", reversed_words);

    pub const TRANSPOSING: Relation<W> = symmetry("transposing the grid changes nothing", |case| {
        case.with_grid(case.grid().transposed())
    });

    pub const MIRRORING: Relation<W> = symmetry("mirroring the grid changes nothing", |case| {
        case.with_grid(case.grid().mirrored())
    });

    pub const RENAMING: Relation<W> = symmetry("renaming the letters changes nothing", |case| {
        let next = |letter| W::ALPHABET.partition_point(|&other| other <= letter);
        case.renamed(|letter| W::ALPHABET[next(letter) % W::ALPHABET.len()])
    });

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

/// The law that the derived case has the same answer.
pub const fn symmetry<W>(name: &'static str, derive: fn(&W) -> Option<W>) -> Relation<W> {
    Relation { name, derive, holds: Answer::eq }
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
