//! Every shape of grid and every number of words, each in a case where it decides the answer.

use fastrand::Rng;
use itertools::{Itertools, iproduct};

use super::TorusWords;
use super::case::{ALPHABET, JUDGE_SIDE, JUDGE_WORD, JUDGE_WORDS, MIN_SIDE};
use crate::problems::walk::Walk;
use crate::problems::walk::tangle::sweep_order;

/// Only the last words of a list are long. There are a thousand lists, and they must be cheap.
const LONG_WORDS: usize = 8;
const PALETTE: usize = 4;

pub fn cases() -> Vec<(String, TorusWords)> {
    let sides = sweep_order(MIN_SIDE, JUDGE_SIDE);
    let shapes = iproduct!(sides.clone(), sides).collect_vec();
    let rng = &mut Rng::with_seed(0);
    let case = |(count, (rows, columns)): (usize, (usize, usize))| {
        let mut case = TorusWords::uniform(rows, columns, Vec::new());
        case.grid = case.grid.map(|_, _| ALPHABET[rng.usize(..PALETTE)]);
        for left in (0..count).rev() {
            let len = if left < LONG_WORDS { JUDGE_WORD - left % JUDGE_WORD } else { 1 };
            let end = (left == 0).then(|| case.grid.len() - 1);
            let path = case.random_path(len, end, rng);
            case.words.push(path.iter().map(|&cell| case.grid[cell]).collect());
        }
        (format!("{rows}x{columns}-{count}-words"), case)
    };
    sweep_order(1, JUDGE_WORDS).into_iter().zip(shapes.into_iter().cycle()).map(case).collect()
}
