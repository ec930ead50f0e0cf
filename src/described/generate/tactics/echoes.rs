//! Numbers that are made of earlier ones, as a target is that some items add up to exactly.

use super::bounds::greatest;
use super::{Below, Distribution, Pick, Style, Tactic};
use crate::described::language::model::Model;
use crate::described::number::Num;
use crate::task::Scale;

pub const TACTIC: Tactic =
    Tactic { distributions: &[echo as Distribution; 2], restyle, ..Tactic::named("echoes") };

fn echo(pick: &mut Pick) -> Num {
    let earlier = pick.earlier;
    if earlier.is_empty() || pick.one_in(3) {
        return pick.any();
    }
    let [one, other] = [(); 2].map(|()| &earlier[(pick.below)(earlier.len())]);
    let made = match (pick.below)(8) {
        0 | 1 => one + other,
        2 => (one - other).abs(),
        3 => one * other,
        4 => one.divided_by(2),
        _ => one.clone(),
    };
    let near = pick.about(&made);
    if pick.slot.range.contains(&near) { near } else { pick.any() }
}

/// Now and then a size follows the one before it, as in a square, or a graph that is nearly a tree.
fn restyle(style: &mut Style, model: &Model, _: Scale, below: Below) {
    let sizes = style.names.iter_mut().zip(&model.variables).filter(|(_, it)| it.is_size);
    for (name_style, _) in sizes.skip(1).filter(|_| below(5) == 0) {
        name_style.distribution = near_the_last;
    }
}

fn near_the_last(pick: &mut Pick) -> Num {
    let step = [-1_i64, -1, 0, 1][(pick.below)(4)];
    &like_the_last(pick) + &step.into()
}

/// Or else the greatest.
pub fn like_the_last(pick: &mut Pick) -> Num {
    let last = pick.earlier.last().filter(|last| pick.window.contains(last));
    last.cloned().unwrap_or_else(|| greatest(pick))
}
