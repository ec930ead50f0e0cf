//! The rules, run as they are written: every path is walked to its end.
//!
//! Time: O(N·M·(4K)^L), cut short by the budget.

use super::LetterBoard;
use crate::problem::{Count, OutOfSteps, Steps};
use crate::problems::walk::with_stack_for;

pub fn count(case: &LetterBoard, steps: &mut Steps) -> Result<Count, OutOfSteps> {
    let starts = 0..case.board.len();
    with_stack_for(case.word.len(), || paths(case, starts, &case.word, steps)).map(Count::from)
}

/// The paths that spell `word` from one of `cells`. Each costs a step, so their number fits.
fn paths(
    case: &LetterBoard,
    mut cells: impl Iterator<Item = usize>,
    word: &[u8],
    steps: &mut Steps,
) -> Result<u64, OutOfSteps> {
    let [letter, rest @ ..] = word else { return Ok(1) };
    cells.try_fold(0, |found, cell| {
        steps.take()?;
        let matches = case.board[cell] == *letter;
        Ok(found + if matches { paths(case, moves(case, cell), rest, steps)? } else { 0 })
    })
}

/// 1 to K cells up, down, left or right, without leaving the board.
pub fn moves(case: &LetterBoard, cell: usize) -> impl Iterator<Item = usize> + use<> {
    let (rows, columns) = (case.board.rows, case.board.columns);
    let (row, column) = case.board.place(cell);
    let distances = |room: usize| 1..room.min(case.reach) + 1;
    let up = distances(row).map(move |distance| cell - distance * columns);
    let down = distances(rows - 1 - row).map(move |distance| cell + distance * columns);
    let left = distances(column).map(move |distance| cell - distance);
    let right = distances(columns - 1 - column).map(move |distance| cell + distance);
    up.chain(down).chain(left).chain(right)
}
