//! The rules, run as they are written: every path is walked to its end.
//!
//! Time: O(N·M·(4K)^L), cut short by the budget.

use super::LetterBoard;
use crate::coded::{OutOfSteps, Steps};
use crate::problems::walk::{Grid, with_stack_for};
use crate::task::Count;

pub fn count(case: &LetterBoard, steps: &mut Steps) -> Result<Count, OutOfSteps> {
    with_stack_for(case.word.len(), || {
        let mut found = 0;
        for start in 0..case.board.len() {
            steps.take()?;
            if case.board[start] == case.word[0] {
                found += paths(case, start, &case.word[1..], steps)?;
            }
        }
        Ok(found.into())
    })
}

/// The paths that go on from `cell` to spell `word`. Each costs a step, so their number fits.
fn paths(
    case: &LetterBoard,
    cell: usize,
    word: &[u8],
    steps: &mut Steps,
) -> Result<u64, OutOfSteps> {
    let [letter, rest @ ..] = word else { return Ok(1) };
    let mut found = 0;
    for line in lines(case, cell) {
        for next in line {
            steps.take()?;
            if case.board[next] == *letter {
                found += paths(case, next, rest, steps)?;
            }
        }
    }
    Ok(found)
}

pub fn moves(case: &LetterBoard, cell: usize) -> impl Iterator<Item = usize> + use<> {
    lines(case, cell).into_iter().flatten()
}

/// 1 to K cells up, down, left and right, without leaving the board.
#[inline]
fn lines(case: &LetterBoard, cell: usize) -> [impl Iterator<Item = usize> + use<>; 4] {
    let Grid { rows, columns, .. } = case.board;
    let (row, column) = case.board.place(cell);
    let line = |direction: isize, room: usize| {
        let distances = 1..case.reach.min(room) as isize + 1;
        distances.map(move |distance| cell.wrapping_add_signed(distance * direction))
    };
    let (down, right) = (columns as isize, 1);
    [
        line(-down, row),
        line(down, rows - 1 - row),
        line(-right, column),
        line(right, columns - 1 - column),
    ]
}
