//! The cases that tell this problem's mistakes with a memo apart.

use super::LetterBoard;
use crate::coded::Symptom;
use crate::problems::walk::generate::dead_end;
use crate::problems::walk::symptoms::{
    confusing_by_cell, memo_by_cell, no_memo, zero_means_unknown,
};
use crate::task::Reaction::{Right, Slow};

pub const ALL: &[Symptom<LetterBoard>] = &[
    zero_means_unknown(|| vec![(live(), Right), (dead(), Slow)]),
    no_memo(|| vec![(LetterBoard::uniform(1, 2, 1, 29), Right), (live(), Slow)]),
    memo_by_cell(|| confusing_by_cell(&LetterBoard::uniform(3, 4, 1, 1))),
];

/// 2³⁰ paths over four cells.
fn live() -> LetterBoard {
    LetterBoard::uniform(2, 2, 1, 29)
}

fn dead() -> LetterBoard {
    LetterBoard { word: dead_end(b'A', 40, b'B'), ..live() }
}
