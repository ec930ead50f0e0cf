//! The cases that tell this problem's mistakes with a memo apart.

use super::StoneBridges;
use crate::coded::Symptom;
use crate::problems::walk::generate::dead_end;
use crate::problems::walk::symptoms::{
    confusing_by_cell, memo_by_cell, no_memo, zero_means_unknown,
};
use crate::task::Reaction::{Right, Slow};

pub const ALL: &[Symptom<StoneBridges>] = &[
    zero_means_unknown(|| vec![(live(), Right), (dead(), Slow)]),
    no_memo(|| vec![(StoneBridges::uniform(98, 2), Right), (live(), Slow)]),
    memo_by_cell(|| confusing_by_cell(&StoneBridges::uniform(9, 1))),
];

/// Just under 2³¹ crossings. With a longer scroll, many would die for want of stones.
fn live() -> StoneBridges {
    StoneBridges::uniform(98, 6)
}

fn dead() -> StoneBridges {
    StoneBridges { scroll: dead_end(b'G', 10, b'R'), ..live() }
}
