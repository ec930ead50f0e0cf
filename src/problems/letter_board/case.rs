//! A `letter-board` case: its format and its limits.

use std::fmt;

use crate::problems::walk::{self, Grid, Word, text};
use crate::task::{Input, InputError};

pub const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ";

pub const JUDGE_SIDE: usize = 100;
pub const JUDGE_REACH: usize = 5;
pub const JUDGE_WORD: usize = 80;

const MAX_SIDE: usize = 1000;
pub const MAX_REACH: usize = 50;
const MAX_WORD: usize = 1000;
/// Cells times letters of the word: what the memo may have to remember.
const MAX_STATES: usize = 16_000_000;

/// Count the paths that spell a word on a board, moving 1 to K cells up, down, left or right.
///
/// A path starts anywhere, may jump over any cell and may come back to one. It never stays put or
/// leaves the board.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LetterBoard {
    pub(super) reach: usize,
    pub(super) word: Word,
    pub(super) board: Grid,
}

impl LetterBoard {
    /// The rows of the board, in the letters `A` to `Z`.
    pub fn rows(&self) -> Vec<&[u8]> {
        self.board.letters().chunks(self.board.columns).collect()
    }

    /// K, the longest move.
    pub fn reach(&self) -> usize {
        self.reach
    }

    /// The word to spell.
    pub fn word(&self) -> &[u8] {
        &self.word
    }

    pub(super) fn read(input: &mut Input) -> Result<Self, InputError> {
        let [rows, columns, reach] =
            input.numbers([("N", 1..=MAX_SIDE), ("M", 1..=MAX_SIDE), ("K", 1..=MAX_REACH)])?;
        let board = Grid::parse(input, rows, columns, ALPHABET)?;
        let word = input.word("the word", ALPHABET, 1..=MAX_WORD.min(MAX_STATES / board.len()))?;
        Ok(Self { reach, word, board })
    }

    pub(super) fn has_judge_sizes(&self) -> bool {
        self.board.rows.max(self.board.columns) <= JUDGE_SIDE
            && self.reach <= JUDGE_REACH
            && self.word.len() <= JUDGE_WORD
    }
}

impl fmt::Display for LetterBoard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { reach, word, board } = self;
        writeln!(f, "{} {} {reach}\n{board}{}", board.rows, board.columns, text(word))
    }
}

impl fmt::Debug for LetterBoard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        walk::debug(self, f)
    }
}
