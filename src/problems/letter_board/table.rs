//! Bottom up: `ways[row][column]` is the number of paths that have spelled the word so far and
//! stand there. For the next letter, each cell hands its paths on to those within reach that hold it.
//!
//! Time: O(N·M·L·K) additions. Memory: two layers.

use super::LetterBoard;
use crate::task::Count;

const DIRECTIONS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

pub fn count(case: &LetterBoard) -> Count {
    let LetterBoard { reach, word, board } = case;
    let starts = |&letter: &u8| if letter == word[0] { Count::ONE } else { Count::ZERO };
    let mut ways: Vec<Count> = board.letters().iter().map(starts).collect();

    for &letter in &word[1..] {
        let mut next = vec![Count::ZERO; board.len()];
        for (cell, paths) in ways.iter().enumerate().filter(|(_, paths)| !paths.is_zero()) {
            let (row, column) = board.place(cell);
            for (down, right) in DIRECTIONS {
                for step in 1..=*reach as isize {
                    // Going below 0 wraps to a huge index, so one test serves both borders.
                    let to_row = row.wrapping_add_signed(down * step);
                    let to_column = column.wrapping_add_signed(right * step);
                    if to_row >= board.rows || to_column >= board.columns {
                        break;
                    }
                    if board[(to_row, to_column)] == letter {
                        next[board.cell(to_row, to_column)] += paths;
                    }
                }
            }
        }
        ways = next;
    }
    ways.iter().sum()
}
