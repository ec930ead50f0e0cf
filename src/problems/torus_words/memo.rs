//! Top down: the ways to finish a word from a cell, each worked out once.
//!
//! Time: O(N·M·L) additions a word. Memory: O(N·M·L) counts.

use super::TorusWords;
use crate::problems::walk::cache::Cache;
use crate::problems::walk::{Grid, with_stack_for};
use crate::task::{Answer, Count};

pub fn count(case: &TorusWords) -> Answer {
    let count = |word: &[u8]| {
        let mut memo = Memo::new(&case.grid, word);
        case.grid.cells_with(word[0]).map(|cell| memo.leaving(cell, 0)).sum()
    };
    case.words.iter().map(|word| count(word)).collect()
}

pub struct Memo<'a> {
    grid: &'a Grid,
    word: &'a [u8],
    cache: Cache,
}

impl<'a> Memo<'a> {
    pub fn new(grid: &'a Grid, word: &'a [u8]) -> Self {
        Self { grid, word, cache: Cache::new(grid.len() * word.len()) }
    }

    /// The ways to finish from `cell`, which holds the letter at `position`.
    pub fn leaving(&mut self, cell: usize, position: usize) -> Count {
        with_stack_for(self.word.len(), || self.ways(cell, position).clone())
    }

    #[inline]
    fn ways(&mut self, cell: usize, position: usize) -> &Count {
        let state = position * self.grid.len() + cell;
        if !self.cache.has(state) {
            let ways = self.work_out(cell, position);
            self.cache.insert(state, ways);
        }
        self.cache.get(state)
    }

    // Kept apart, so that looking up a known state is not a call.
    #[inline(never)]
    fn work_out(&mut self, cell: usize, position: usize) -> Count {
        let Some(&next) = self.word.get(position + 1) else { return Count::ONE };
        let grid = self.grid;
        let (row, column) = grid.place(cell);
        let beside = |at: usize, len: usize| {
            [
                at.checked_sub(1).unwrap_or(len - 1),
                at,
                Some(at + 1).filter(|&next| next < len).unwrap_or(0),
            ]
        };
        let columns = beside(column, grid.columns);
        let mut ways = Count::ZERO;
        for row in beside(row, grid.rows) {
            for other in columns.map(|column| grid.cell(row, column)) {
                if other != cell && grid[other] == next {
                    ways += self.ways(other, position + 1);
                }
            }
        }
        ways
    }
}
