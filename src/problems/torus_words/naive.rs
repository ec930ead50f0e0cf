//! The rules, run as they are written: every path of every word is walked to its end.
//!
//! Time: O(K·N·M·8^L), cut short by the budget.

use super::TorusWords;
use crate::coded::{OutOfSteps, Steps};
use crate::problems::walk::{Grid, with_stack_for};
use crate::task::{Answer, Count};

pub fn count(case: &TorusWords, steps: &mut Steps) -> Result<Answer, OutOfSteps> {
    let anywhere = || 0..case.grid.len();
    let mut count =
        |word: &[u8]| with_stack_for(word.len(), || paths(&case.grid, anywhere(), word, steps));
    case.words.iter().map(|word| count(word).map(Count::from)).collect()
}

/// The paths that spell `word` from one of `cells`. Each costs a step, so their number fits.
fn paths(
    grid: &Grid,
    cells: impl IntoIterator<Item = usize>,
    word: &[u8],
    steps: &mut Steps,
) -> Result<u64, OutOfSteps> {
    let mut found = 0;
    for cell in cells {
        steps.take()?;
        found += match word {
            [letter] if grid[cell] == *letter => 1,
            [letter, rest @ ..] if grid[cell] == *letter => {
                paths(grid, moves(grid, cell), rest, steps)?
            }
            _ => 0,
        };
    }
    Ok(found)
}

/// One step in any of eight directions. Stepping over a border comes back in at the opposite one.
pub fn moves(grid: &Grid, cell: usize) -> [usize; 8] {
    let (row, column) = grid.place(cell);
    let up = if row == 0 { grid.rows - 1 } else { row - 1 };
    let down = if row == grid.rows - 1 { 0 } else { row + 1 };
    let left = if column == 0 { grid.columns - 1 } else { column - 1 };
    let right = if column == grid.columns - 1 { 0 } else { column + 1 };
    #[rustfmt::skip]
    let around = [
        (up, left),   (up, column),   (up, right),
        (row, left),                  (row, right),
        (down, left), (down, column), (down, right),
    ];
    around.map(|(row, column)| grid.cell(row, column))
}
