//! Lists that rise, fall, wander or count.

use super::{Pick, Tactic};
use crate::described::number::Num;

pub const TACTIC: Tactic = Tactic {
    distributions: &[rising, falling, wandering],
    patterns: &[rising, falling, counting, chained],
    ..Tactic::named("order")
};

/// How far into the window this row is, if the rows share it out evenly. `None` for a lone value.
fn along(pick: &Pick) -> Option<Num> {
    let last_index = pick.slot.index + pick.slot.rows_left;
    let (width, index) = (pick.window.width(), &pick.slot.index.into());
    // In two parts, so that the product stays small.
    let step = width.div_floor(&last_index.into())?;
    let rest = &width - &(&step * &last_index.into());
    Some(&(&step * index) + &(&rest * index).divided_by(last_index))
}

pub fn rising(pick: &mut Pick) -> Num {
    along(pick).map(|along| &pick.window.low + &along).unwrap_or_else(|| pick.any())
}

pub fn falling(pick: &mut Pick) -> Num {
    along(pick).map(|along| &pick.window.high - &along).unwrap_or_else(|| pick.any())
}

fn wandering(pick: &mut Pick) -> Num {
    let previous = pick.memory.pop().unwrap_or_else(|| pick.any());
    let next = pick.window.clamp(&previous + &((pick.below)(5) as i64 - 2).into());
    pick.memory.push(next.clone());
    next
}

/// So many past the window's start, going round at its end.
fn counted(pick: &Pick, count: usize) -> Num {
    let offset = Num::from(count).mod_floor(&(&pick.window.width() + &Num::ONE));
    &pick.window.low + &offset.expect("a window is not empty")
}

fn counting(pick: &mut Pick) -> Num {
    counted(pick, pick.slot.index)
}

/// Each name is one ahead of the name before it, so that pairs link up: `3 4`, `4 5`, `5 6`.
fn chained(pick: &mut Pick) -> Num {
    counted(pick, pick.slot.index + pick.slot.var)
}
