//! Bottom up: `ways[row][column]` is the number of paths that have spelled a word so far and stand
//! there. For the next letter, each cell hands its paths on to the neighbours that hold it.
//!
//! Time: O(N·M·L) additions a word. Memory: two layers.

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

    for &letter in &word[1..] {
        let mut next = vec![Count::ZERO; grid.len()];
        for (cell, paths) in ways.iter().enumerate().filter(|(_, paths)| !paths.is_zero()) {
            let (row, column) = grid.place(cell);
            let to_columns = [(column + columns - 1) % columns, column, (column + 1) % columns];
            for to_row in [(row + rows - 1) % rows, row, (row + 1) % rows] {
                for to_column in to_columns {
                    let to = grid.cell(to_row, to_column);
                    if to != cell && grid[to] == letter {
                        next[to] += paths;
                    }
                }
            }
        }
        ways = next;
    }
    ways.iter().sum()
}
