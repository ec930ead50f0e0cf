//! The cases that tell this problem's mistakes with a memo apart.

use super::TorusWords;
use crate::coded::Symptom;
use crate::problems::walk::symptoms::{
    confusing_by_cell, memo_by_cell, no_memo, zero_means_unknown,
};
use crate::task::Reaction::{Right, Slow};

/// Words are short, so time comes from their number: ten for an interpreter, and else a thousand.
pub const ALL: &[Symptom<TorusWords>] = &[
    zero_means_unknown(|| vec![(asking(10, "aaaaa"), Right), (asking(10, "aaaab"), Slow)]),
    zero_means_unknown(|| vec![(asking(1000, "aaaaa"), Right), (asking(1000, "aaaab"), Slow)]),
    no_memo(|| vec![(asking(10, "aaa"), Right), (asking(10, "aaaaa"), Slow)]),
    no_memo(|| vec![(asking(1000, "aaa"), Right), (asking(1000, "aaaaa"), Slow)]),
    memo_by_cell(|| confusing_by_cell(&TorusWords::uniform(4, 4, Vec::new()))),
];

fn asking(times: usize, word: &str) -> TorusWords {
    TorusWords::uniform(10, 10, vec![word.into(); times])
}
