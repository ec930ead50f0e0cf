//! The laws of `stone-bridges`.

use super::StoneBridges;
use crate::problem::Law;
use crate::problems::walk::Walk;
use crate::problems::walk::laws::{Laws, reversed_words, same_answer};

pub const ALL: &[Law<StoneBridges>] = &[
    Law {
        name: "reversing all three lines changes nothing",
        check: |case, answer| {
            let twin =
                reversed_words(case).and_then(|twin| twin.with_grid(case.bridges.mirrored()));
            same_answer(twin, answer)
        },
    },
    Law {
        name: "swapping the bridges changes nothing",
        check: |case, answer| same_answer(case.swapped(), answer),
    },
    Laws::RENAMING,
    Laws::CELLS,
];
