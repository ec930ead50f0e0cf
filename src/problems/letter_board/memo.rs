//! Top down: the ways to finish the word from a cell, each worked out once.
//!
//! Time: O(N·M·L·K) additions. Memory: O(N·M·L) counts.

use super::LetterBoard;
use crate::problems::walk::cache::Cache;
use crate::problems::walk::with_stack_for;
use crate::task::Count;

pub fn count(case: &LetterBoard) -> Count {
    let mut memo = Memo::new(case);
    case.board.cells_with(case.word[0]).map(|cell| memo.leaving(cell, 0)).sum()
}

pub struct Memo<'a> {
    case: &'a LetterBoard,
    cache: Cache,
}

impl<'a> Memo<'a> {
    pub fn new(case: &'a LetterBoard) -> Self {
        Self { case, cache: Cache::new(case.board.len() * case.word.len()) }
    }

    /// The ways to finish from `cell`, which holds the letter at `position`.
    pub fn leaving(&mut self, cell: usize, position: usize) -> Count {
        let (row, column) = self.case.board.place(cell);
        with_stack_for(self.case.word.len(), || self.ways(row, column, position).clone())
    }

    #[inline]
    fn ways(&mut self, row: usize, column: usize, position: usize) -> &Count {
        let board = &self.case.board;
        let state = position * board.len() + board.cell(row, column);
        if !self.cache.has(state) {
            let ways = self.work_out(row, column, position);
            self.cache.insert(state, ways);
        }
        self.cache.get(state)
    }

    // Kept apart, so that looking up a known state is not a call.
    #[inline(never)]
    fn work_out(&mut self, row: usize, column: usize, position: usize) -> Count {
        let LetterBoard { reach, word, board } = self.case;
        let Some(&next) = word.get(position + 1) else { return Count::ONE };
        let window = |at: usize, len: usize| at.saturating_sub(*reach)..len.min(at + reach + 1);
        let mut ways = Count::ZERO;
        for other_row in window(row, board.rows) {
            if other_row != row && board[(other_row, column)] == next {
                ways += self.ways(other_row, column, position + 1);
            }
        }
        for other_column in window(column, board.columns) {
            if other_column != column && board[(row, other_column)] == next {
                ways += self.ways(row, other_column, position + 1);
            }
        }
        ways
    }
}
