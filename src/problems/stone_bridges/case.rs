//! A `stone-bridges` case: its format and its limits.

use std::fmt;

use crate::problems::walk::{self, Grid, Word, text};
use crate::task::{Input, InputError};

pub const ALPHABET: &[u8] = b"GINRS";

pub const JUDGE_SCROLL: usize = 20;
pub const JUDGE_STONES: usize = 100;

const MAX_SCROLL: usize = 400;
const MAX_STONES: usize = 2000;

/// Count the ways to cross two parallel bridges of lettered stones while spelling a scroll.
///
/// A path starts on any stone. Each move goes to the other bridge, one or more columns further on.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StoneBridges {
    pub(super) scroll: Word,
    /// Row 0 is the devil bridge, and row 1 the angel bridge.
    pub(super) bridges: Grid,
}

impl StoneBridges {
    /// The letters to step on, from `R`, `I`, `N`, `G` and `S`.
    pub fn scroll(&self) -> &[u8] {
        &self.scroll
    }

    /// The devil bridge and the angel bridge, which are equally long.
    pub fn bridges(&self) -> [&[u8]; 2] {
        [self.bridges.row(0), self.bridges.row(1)]
    }

    pub(super) fn stones(&self) -> usize {
        self.bridges.columns
    }

    pub(super) fn read(input: &mut Input) -> Result<Self, InputError> {
        let scroll = input.word("the scroll", ALPHABET, 1..=MAX_SCROLL)?;
        let devil = input.row("the devil bridge", ALPHABET, 1..=MAX_STONES)?;
        let stones = devil.len();
        let angel = input.row("an equally long angel bridge", ALPHABET, stones..=stones)?;
        Ok(Self { scroll, bridges: Grid::new(2, stones, [devil, angel].concat()) })
    }

    pub(super) fn has_judge_sizes(&self) -> bool {
        self.scroll.len() <= JUDGE_SCROLL && self.stones() <= JUDGE_STONES
    }
}

impl fmt::Display for StoneBridges {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\n{}", text(&self.scroll), self.bridges)
    }
}

impl fmt::Debug for StoneBridges {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        walk::debug(self, f)
    }
}
