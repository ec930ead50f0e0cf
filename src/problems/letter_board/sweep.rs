//! Every number of rows, of columns and of letters, each in a case where it decides the answer.

use fastrand::Rng;

use super::LetterBoard;
use super::case::{JUDGE_REACH, JUDGE_SIDE, JUDGE_WORD};
use crate::problems::walk::tangle::{sweep_order, tangle};

pub fn cases() -> Vec<(String, LetterBoard)> {
    let (sides, lengths) = (sweep_order(1, JUDGE_SIDE), sweep_order(1, JUDGE_WORD));
    let rng = &mut Rng::with_seed(0);
    let case = |index: usize| {
        // Taken from both ends of a run of twenty, sides pair up wide as well as tall.
        let (rows, columns) = (sides[index], sides[index / 20 * 20 + 19 - index % 20]);
        let (len, reach) = (lengths[index % JUDGE_WORD], 1 + index % JUDGE_REACH);
        let blank = LetterBoard::uniform(rows, columns, reach, 1);
        (format!("{rows}x{columns}-{len}-letters"), tangle(&blank, len, rng))
    };
    (0..JUDGE_SIDE).map(case).collect()
}
