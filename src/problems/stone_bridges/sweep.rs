//! Every number of stones and of letters, each in a case where it decides the answer.

use fastrand::Rng;

use super::StoneBridges;
use super::case::{JUDGE_SCROLL, JUDGE_STONES};
use crate::problems::walk::tangle::{sweep_order, tangle};

pub fn cases() -> Vec<(String, StoneBridges)> {
    let lengths = sweep_order(1, JUDGE_SCROLL).into_iter().cycle();
    let rng = &mut Rng::with_seed(0);
    let case = |(stones, len): (usize, usize)| {
        let len = len.min(stones);
        let case = tangle(&StoneBridges::uniform(stones, 1), len, rng);
        (format!("{stones}-stones-{len}-letters"), case)
    };
    sweep_order(1, JUDGE_STONES).into_iter().zip(lengths).map(case).collect()
}
