//! Bottom up: `ways[row][column]` is the number of paths that have spelled a word so far and stand
//! there. A cell that holds the next letter gets the paths of its eight neighbours.
//!
//! Time: O(N·M·L) additions a word. Memory: two layers.

use std::mem;

use super::TorusWords;
use crate::problems::walk::Grid;
use crate::task::{Answer, Count};

pub fn count(case: &TorusWords) -> Answer {
    case.words.iter().map(|word| count_word(&case.grid, word)).collect()
}

fn count_word(grid: &Grid, word: &[u8]) -> Count {
    let (rows, columns) = (grid.rows, grid.columns);
    let starts = |&letter: &u8| if letter == word[0] { Count::ONE } else { Count::ZERO };
    let mut ways: Vec<Count> = grid.letters().iter().map(starts).collect();
    let mut next = vec![Count::ZERO; grid.len()];
    let before = |at: usize, len: usize| if at == 0 { len - 1 } else { at - 1 };
    let after = |at: usize, len: usize| if at + 1 == len { 0 } else { at + 1 };

    for &letter in &word[1..] {
        for cell in grid.cells_with(letter) {
            let (row, column) = grid.place(cell);
            let (up, down) = (before(row, rows), after(row, rows));
            let (left, right) = (before(column, columns), after(column, columns));
            let at = |row, column| &ways[row * columns + column];
            #[rustfmt::skip]
            let around = [
                at(up, left),   at(up, column),   at(up, right),
                at(row, left),                    at(row, right),
                at(down, left), at(down, column), at(down, right),
            ];
            next[cell] = around.into_iter().sum();
        }
        mem::swap(&mut ways, &mut next);
        next.fill(Count::ZERO);
    }
    ways.iter().sum()
}
