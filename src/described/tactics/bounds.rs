//! Values at their bounds, and next to them.

use super::{Pick, Tactic};
use crate::described::values::Num;

pub const TACTIC: Tactic = Tactic {
    spreads: &[ends, greatest, nearly_greatest, with_outliers],
    ..Tactic::named("bounds")
};

pub fn least(pick: &mut Pick) -> Num {
    pick.window.low.clone()
}

pub fn greatest(pick: &mut Pick) -> Num {
    pick.window.high.clone()
}

pub fn ends(pick: &mut Pick) -> Num {
    let end = if pick.one_in(2) { least(pick) } else { greatest(pick) };
    let near = pick.about(&end);
    pick.window.clamp(near)
}

/// Nearly equal weights leave a search little to cut off.
pub fn nearly_greatest(pick: &mut Pick) -> Num {
    let spare = pick.window.width().divided_by(50).to_usize().unwrap_or(usize::MAX / 2).max(3);
    &greatest(pick) - &(pick.below)(spare).into()
}

fn with_outliers(pick: &mut Pick) -> Num {
    let range = &pick.slot.range;
    match (pick.below)(8) {
        0 => range.low.clone(),
        1 => range.high.clone(),
        _ => pick.any(),
    }
}
