//! What the three problems have in common: paths over a grid of letters that spell words.
//!
//! Generators, shrinkers, edge cases, laws, faults and pictures are written once against [`Walk`].
//! No solver uses [`Walk::moves`]: it is the naive solver's own rule, lent to the tools.

mod arrivals;
pub mod cache;
pub mod edges;
pub mod faults;
pub mod generate;
mod grid;
pub mod laws;
pub mod patterns;
pub mod picture;
pub mod shrink;
pub mod spell_out;
mod states;
mod summary;
pub mod symptoms;
pub mod tangle;

use std::fmt;

pub use arrivals::Arrivals;
pub use grid::{CORNERS, Extent, Grid};
pub use states::States;
pub use summary::summary;

use crate::coded::Problem;
use crate::task::{Answer, Count};

pub type Word = Vec<u8>;

/// The largest answer that the judge ever asks for.
pub const JUDGE_MAX_ANSWER: u64 = i32::MAX as u64;

pub trait Walk: Problem {
    /// In ascending order.
    const ALPHABET: &[u8];

    fn grid(&self) -> &Grid;

    fn words(&self) -> &[Word];

    /// This case with other letters, unless the problem does not allow their shape.
    fn with(&self, grid: Grid, words: Vec<Word>) -> Option<Self>;

    /// The cells that one move from `cell` can end on.
    fn moves(&self, cell: usize) -> impl Iterator<Item = usize>;

    /// A random path of `len` cells, or fewer if there is no room, with `end` as one of its ends.
    ///
    /// It is mostly walked backwards, which is right for any problem whose moves can be undone.
    fn random_path(&self, len: usize, end: Option<usize>, rng: &mut fastrand::Rng) -> Vec<usize> {
        let mut path = Vec::with_capacity(len);
        let mut next = end.or_else(|| Some(rng.usize(..self.grid().len())));
        while let Some(cell) = next.filter(|_| path.len() < len) {
            path.push(cell);
            next = self.moves(cell).nth(rng.usize(..self.moves(cell).count().max(1)));
        }
        if rng.u8(..4) > 0 {
            path.reverse();
        }
        path
    }

    /// The table's first layer, for words that start with `letter`.
    fn first_layer(&self, letter: u8) -> impl Layer;

    /// The memo's count of the ways to finish `word` from a cell that holds `word[position]`.
    fn leaving<'a>(&'a self, word: &'a [u8]) -> impl FnMut(usize, usize) -> Count;

    /// Where paths stand after each letter of `word`, whether or not they go on.
    fn reached(&self, word: &[u8]) -> States {
        Arrivals::new(self, word).reached()
    }

    /// States that a path can be finished from. Every state of a complete path is among them.
    fn finishing(&self, word: &[u8]) -> States {
        Arrivals::new(self, word).complete(|_, _, _| {})
    }

    fn letters(&self) -> usize {
        self.grid().len() + self.words().iter().map(Vec::len).sum::<usize>()
    }

    fn with_grid(&self, grid: Grid) -> Option<Self> {
        self.with(grid, self.words().to_vec())
    }

    fn with_words(&self, words: Vec<Word>) -> Option<Self> {
        self.with(self.grid().clone(), words)
    }

    fn renamed(&self, rename: impl Fn(u8) -> u8) -> Option<Self> {
        let words = self.words().iter().map(|word| word.iter().copied().map(&rename).collect());
        self.with(self.grid().map(|_, letter| rename(letter)), words.collect())
    }
}

/// One layer of a table: for each cell, the paths that have spelled a word so far and stand there.
pub trait Layer {
    fn advance(&mut self, letter: u8);

    fn arriving(&self, cell: usize) -> Count;

    /// The paths at all of the grid's `cells` together.
    fn total(&self, cells: usize) -> Count {
        (0..cells).map(|cell| self.arriving(cell)).sum()
    }
}

pub fn is_within_judge_max(answer: &Answer) -> bool {
    answer.iter().all(|count| count.to_u64().is_some_and(|count| count <= JUDGE_MAX_ANSWER))
}

/// Runs a recursion of the given depth, on a fresh stack if this thread's is too short for it.
pub fn with_stack_for<T>(depth: usize, recursion: impl FnOnce() -> T) -> T {
    let bytes = (depth + 32) * 2048;
    stacker::maybe_grow(bytes, bytes, recursion)
}

/// A box hides a long chain's type, or each crate that uses a problem would compile it again.
pub fn boxed_send<W>(
    cases: impl Iterator<Item = W> + Send + 'static,
) -> Box<dyn Iterator<Item = W> + Send> {
    Box::new(cases)
}

pub fn text(letters: &[u8]) -> &str {
    str::from_utf8(letters).expect("every alphabet is ASCII")
}

/// Shows a case on one line, with `/` for its line breaks.
pub fn debug(case: &impl fmt::Display, f: &mut fmt::Formatter) -> fmt::Result {
    f.write_str(&case.to_string().trim_end().replace('\n', "/"))
}
