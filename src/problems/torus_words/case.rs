//! A `torus-words` case: its format and its limits.

use std::fmt;

use crate::problems::walk::{self, Grid, Word, text};
use crate::task::{Input, InputError};

pub const ALPHABET: &[u8] = b"abcdefghijklmnopqrstuvwxyz";

/// On a shorter side two directions reach the same cell, and the rules do not say whether that is
/// one path or two.
pub const MIN_SIDE: usize = 3;

pub const JUDGE_SIDE: usize = 10;
pub const JUDGE_WORDS: usize = 1000;
pub const JUDGE_WORD: usize = 5;

const MAX_SIDE: usize = 100;
const MAX_WORDS: usize = 10_000;
pub const MAX_WORD: usize = 1000;
/// Cells times the letters of all words: what the solvers may have to visit.
const MAX_STATES: usize = 500_000_000;

/// For each of several words, count the paths that spell it on a grid whose borders wrap around.
///
/// A path starts anywhere, steps in any of eight directions, and may come back to a cell.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TorusWords {
    pub(super) words: Vec<Word>,
    pub(super) grid: Grid,
}

impl TorusWords {
    /// The rows of the grid, in the letters `a` to `z`.
    pub fn rows(&self) -> Vec<&[u8]> {
        self.grid.letters().chunks(self.grid.columns).collect()
    }

    /// The words to spell. They may repeat.
    pub fn words(&self) -> &[Vec<u8>] {
        &self.words
    }

    pub(super) fn read(input: &mut Input) -> Result<Self, InputError> {
        let side = MIN_SIDE..=MAX_SIDE;
        let [rows, columns, count] =
            input.numbers([("N", side.clone()), ("M", side), ("K", 1..=MAX_WORDS)])?;
        let grid = Grid::parse(input, rows, columns, ALPHABET)?;
        let (mut words, mut letters, max_letters) = (Vec::new(), 0, MAX_STATES / grid.len());
        for number in 1..=count {
            let word =
                input.word(format_args!("word {number} of {count}"), ALPHABET, 1..=MAX_WORD)?;
            letters += word.len();
            if letters > max_letters {
                let expected = format!("at most {max_letters} letters in all words on this grid");
                return Err(input.error(expected, letters));
            }
            words.push(word);
        }
        Ok(Self { words, grid })
    }

    pub(super) fn has_judge_sizes(&self) -> bool {
        self.grid.rows.max(self.grid.columns) <= JUDGE_SIDE
            && self.words.len() <= JUDGE_WORDS
            && self.words.iter().all(|word| word.len() <= JUDGE_WORD)
    }
}

impl fmt::Display for TorusWords {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { words, grid } = self;
        write!(f, "{} {} {}\n{grid}", grid.rows, grid.columns, words.len())?;
        words.iter().try_for_each(|word| writeln!(f, "{}", text(word)))
    }
}

impl fmt::Debug for TorusWords {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        walk::debug(self, f)
    }
}
