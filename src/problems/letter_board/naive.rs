//! The rules, run as they are written: every path is walked to its end.
//!
//! Time: O(N·M·(4K)^L), cut short by the budget.

use super::LetterBoard;
use crate::problem::{OutOfSteps, Steps};
use crate::problems::walk::{Grid, with_stack_for};
use crate::task::Count;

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
    let Grid { rows, columns, .. } = case.board;
    let (reach, (row, column)) = (case.reach, case.board.place(cell));
    let (down, right) = (columns as isize, 1);
    // Each direction, with the room that is left before the border.
    let directions =
        [(-down, row), (down, rows - 1 - row), (-right, column), (right, columns - 1 - column)];
    directions.into_iter().flat_map(move |(direction, room)| {
        let distances = 1..reach.min(room) as isize + 1;
        distances.map(move |distance| cell.wrapping_add_signed(distance * direction))
    })
}
