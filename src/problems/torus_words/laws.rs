//! The laws of `torus-words`.

use super::case::ALPHABET;
use super::{TorusWords, table};
use crate::problem::{Answer, Count, Law};
use crate::problems::walk::Walk;
use crate::problems::walk::laws::{Laws, same_answer};

pub const ALL: &[Law<TorusWords>] = &[
    Laws::REVERSING,
    Laws::TRANSPOSING,
    Laws::MIRRORING,
    Law {
        name: "rotating the torus changes nothing",
        check: |case, answer| same_answer(case.with_grid(case.grid.rotated(1, 2)), answer),
    },
    Laws::RENAMING,
    Law { name: "a word's one-letter extensions have 8 times its paths", check: extensions_add_up },
    Laws::CELLS,
];

/// Each path can go on in eight ways, and each of those spells exactly one longer word.
fn extensions_add_up(case: &TorusWords, answer: &Answer) -> Result<(), String> {
    let words = ALPHABET.iter().map(|&letter| [&case.words[0][..], &[letter]].concat()).collect();
    let sum: Count = table::count(&TorusWords { words, grid: case.grid.clone() }).iter().sum();
    let holds = sum == &answer[0] * &Count::from(8);
    if holds { Ok(()) } else { Err(format!("{sum} for the first word's extensions")) }
}
