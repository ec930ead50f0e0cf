//! Numbers that are made of earlier ones, as a target is that some items add up to exactly.

use super::{Pick, Spread, Tactic};
use crate::described::values::Num;

pub const TACTIC: Tactic = Tactic { spreads: &[echo as Spread; 2], ..Tactic::named("echoes") };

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
