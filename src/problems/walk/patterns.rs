//! Every case of a size, up to what the letters are called.
//!
//! The rules only ever ask whether a cell equals a letter of a word. So one *pattern* stands for
//! all cases that differ in nothing else: its letters are named in the order in which the words
//! first use them, and every cell that matches no word holds the next letter.

use std::iter;

use itertools::Itertools;

use super::{Grid, Walk, Word};

pub fn pattern<W: Walk>(case: &W) -> W {
    let used = case.words().iter().flatten().copied().unique().collect_vec();
    let rank = |letter| used.iter().position(|&used| used == letter).unwrap_or(used.len());
    case.renamed(|letter| W::ALPHABET[rank(letter)]).expect("the shape is unchanged")
}

/// Every pattern shaped like `blank` whose words have these lengths.
pub fn all_shaped<W: Walk>(blank: W, lengths: Vec<usize>) -> impl Iterator<Item = W> + Send {
    spellings(lengths.iter().sum(), W::ALPHABET.len()).flat_map(move |ranks| {
        let mut letters = ranks.iter().map(|&rank| W::ALPHABET[rank]);
        let words: Vec<Word> =
            lengths.iter().map(|&len| letters.by_ref().take(len).collect()).collect();
        let with_spare = W::ALPHABET.len().min(ranks.iter().max().map_or(0, |rank| rank + 2));
        let Grid { rows, columns, .. } = *blank.grid();
        let blank = blank.clone();
        iter::repeat_n(W::ALPHABET[..with_spare].iter().copied(), rows * columns)
            .multi_cartesian_product()
            .filter_map(move |cells| blank.with(Grid::new(rows, columns, cells), words.clone()))
    })
}

/// Every list of `len` ranks below `limit` in which each new rank is the lowest unused one.
fn spellings(len: usize, limit: usize) -> impl Iterator<Item = Vec<usize>> + Send {
    iter::successors(Some(vec![0; len]), move |ranks: &Vec<usize>| {
        let can_rise = |&at: &usize| ranks[at] + 1 < limit && ranks[..at].contains(&ranks[at]);
        let at = (0..len).rfind(can_rise)?;
        let mut next = ranks[..=at].to_vec();
        next[at] += 1;
        next.resize(len, 0);
        Some(next)
    })
}

/// Every `(rows, columns)` with at most this many cells and no side under `min`, fewest first.
pub fn rectangles(min: usize, max_cells: usize) -> impl Iterator<Item = (usize, usize)> + Send {
    (1..=max_cells).flat_map(move |cells| {
        (min..=cells / min)
            .filter(move |rows| cells % rows == 0)
            .map(move |rows| (rows, cells / rows))
    })
}
