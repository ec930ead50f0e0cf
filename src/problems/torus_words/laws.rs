//! The laws of `torus-words`.

use super::TorusWords;
use super::case::{ALPHABET, MAX_WORD};
use crate::coded::{Law, Relation};
use crate::problems::walk::Walk;
use crate::problems::walk::laws::{Laws, symmetry};
use crate::task::Count;

pub static RELATIONS: &[Relation<TorusWords>] = &[
    Laws::REVERSING,
    Laws::TRANSPOSING,
    Laws::MIRRORING,
    symmetry("rotating the torus changes nothing", |case| case.with_grid(case.grid.rotated(1, 2))),
    Laws::RENAMING,
    // Each path can go on in eight ways, and each of those spells exactly one longer word.
    Relation {
        name: "a word's one-letter extensions have 8 times its paths",
        derive: extensions_of_first_word,
        holds: |answer, extended| extended.iter().sum::<Count>() == &answer[0] * &Count::from(8),
    },
];

pub static LAWS: &[Law<TorusWords>] = &[Laws::CELLS];

fn extensions_of_first_word(case: &TorusWords) -> Option<TorusWords> {
    let word = Some(&case.words[0][..]).filter(|word| word.len() < MAX_WORD)?;
    case.with_words(ALPHABET.iter().map(|&letter| [word, &[letter]].concat()).collect())
}
