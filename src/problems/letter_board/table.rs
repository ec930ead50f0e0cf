//! Bottom up: `ways[row][column]` is the number of paths that have spelled the word so far and
//! stand there. A cell that holds the next letter gets the paths of all cells within reach.
//!
//! Time: O(N·M·L·K) additions. Memory: two layers.

use std::mem;

use super::LetterBoard;
use crate::task::Count;

pub fn count(case: &LetterBoard) -> Count {
    let LetterBoard { reach, word, board } = case;
    let (rows, columns) = (board.rows, board.columns);
    let mut cells = Vec::from_iter(0..board.len());
    cells.sort_by_key(|&cell| board[cell]);
    let holding = |letter: u8| {
        let start_of = |letter| cells.partition_point(|&cell| board[cell] < letter);
        &cells[start_of(letter)..start_of(letter + 1)]
    };
    let (mut ways, mut next) = (vec![Count::ZERO; board.len()], vec![Count::ZERO; board.len()]);
    holding(word[0]).iter().for_each(|&cell| ways[cell] = Count::ONE);

    for &[previous, letter] in word.array_windows() {
        for &cell in holding(letter) {
            let (row, column) = board.place(cell);
            let steps = |room: usize| 1..room.min(*reach) + 1;
            let above = steps(row).map(|step| &ways[cell - step * columns]);
            let below = steps(rows - 1 - row).map(|step| &ways[cell + step * columns]);
            let left = steps(column).map(|step| &ways[cell - step]);
            let right = steps(columns - 1 - column).map(|step| &ways[cell + step]);
            next[cell] = above.chain(below).chain(left).chain(right).sum();
        }
        holding(previous).iter().for_each(|&cell| ways[cell] = Count::ZERO);
        mem::swap(&mut ways, &mut next);
    }
    ways.iter().sum()
}
