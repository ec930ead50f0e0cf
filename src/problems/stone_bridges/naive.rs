//! The rules, run as they are written: every crossing is walked to its end.
//!
//! Time: O(C(n, L)), cut short by the budget.

use std::ops::Range;

use super::StoneBridges;
use crate::coded::{OutOfSteps, Steps};
use crate::problems::walk::{Grid, with_stack_for};
use crate::task::Count;

pub fn count(case: &StoneBridges, steps: &mut Steps) -> Result<Count, OutOfSteps> {
    let StoneBridges { scroll, bridges } = case;
    let any_stone = 0..bridges.len();
    with_stack_for(scroll.len(), || crossings(bridges, any_stone, scroll, steps)).map(Count::from)
}

/// The ways to spell `scroll` from one of `stones`. Each costs a step, so their number fits.
fn crossings(
    bridges: &Grid,
    stones: Range<usize>,
    scroll: &[u8],
    steps: &mut Steps,
) -> Result<u64, OutOfSteps> {
    let [letter, rest @ ..] = scroll else { return Ok(1) };
    let mut found = 0;
    for stone in stones {
        steps.take()?;
        if bridges[stone] == *letter {
            found += crossings(bridges, moves(bridges, stone), rest, steps)?;
        }
    }
    Ok(found)
}

/// Any stone of the other bridge that is further to the right.
pub fn moves(bridges: &Grid, stone: usize) -> Range<usize> {
    let (bridge, column) = bridges.place(stone);
    let other = 1 - bridge;
    bridges.cell(other, column + 1)..bridges.cell(other, bridges.columns)
}
