//! Values at their bounds, and next to them.

use super::{Pick, Tactic};
use crate::described::number::Num;

pub const TACTIC: Tactic = Tactic {
    distributions: &[ends, greatest, nearly_greatest, with_outliers, corners],
    patterns: &[
        least,
        greatest,
        greatest,
        zero,
        ends,
        nearly_least,
        nearly_greatest,
        second_greatest,
        all_but_one,
    ],
    ..Tactic::named("bounds")
};

pub fn least(pick: &mut Pick) -> Num {
    pick.window.low.clone()
}

pub fn greatest(pick: &mut Pick) -> Num {
    pick.window.high.clone()
}

pub fn zero(pick: &mut Pick) -> Num {
    pick.window.nearest_zero()
}

/// In a list of parents, that is two long arms.
fn second_greatest(pick: &mut Pick) -> Num {
    &greatest(pick) - &Num::ONE
}

/// Where a value starts from the one before it, as an interval's end does, that is a short step.
fn nearly_least(pick: &mut Pick) -> Num {
    &least(pick) + &(pick.below)(3).into()
}

/// One end throughout, but for the first row or the last, which has the other.
fn all_but_one(pick: &mut Pick) -> Num {
    let (is_mostly_least, is_last_odd) = (pick.kept_coin(0), pick.kept_coin(1));
    let is_odd = if is_last_odd { pick.slot.rows_left == 0 } else { pick.slot.index == 0 };
    if is_mostly_least == is_odd { greatest(pick) } else { least(pick) }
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

/// The rows go by turns near one end and near the other. As points they are far apart and nearly in
/// line, which is too much for a float.
fn corners(pick: &mut Pick) -> Num {
    let (range, step) = (&pick.slot.range, &(pick.below)(4).into());
    if pick.slot.index.is_multiple_of(2) { &range.high - step } else { &range.low + step }
}

fn with_outliers(pick: &mut Pick) -> Num {
    let range = &pick.slot.range;
    match (pick.below)(8) {
        0 => range.low.clone(),
        1 => range.high.clone(),
        _ => pick.any(),
    }
}
