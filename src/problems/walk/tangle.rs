//! Cases in which a memo that confuses two states gets the wrong answer.
//!
//! That takes many states that paths reach, with unequal counts. On a random grid their number
//! grows as the letters get fewer, and so does the answer. A *tangle* has the fewest letters that
//! keep its answer within the judge's limit.

use fastrand::Rng;
use itertools::Itertools;

use super::{Arrivals, JUDGE_MAX_ANSWER, Walk};

/// `blank` with random letters, and a word of `len` letters that has a path into the last cell or
/// out of it. So every size decides the answer.
pub fn tangle<W: Walk>(blank: &W, len: usize, rng: &mut Rng) -> W {
    let fewest = hopeless_palette(blank, len).max(2);
    let palette_sizes = (fewest..W::ALPHABET.len()).chain([W::ALPHABET.len()].into_iter().cycle());
    let mut tries = palette_sizes.map(|letters| {
        let grid = blank.grid().map(|_, _| W::ALPHABET[rng.usize(..letters)]);
        let path = blank.random_path(len, Some(grid.len() - 1), rng);
        let word = path.iter().map(|&cell| grid[cell]).collect();
        blank.with(grid, vec![word]).expect("the shape is unchanged")
    });
    let has_too_many = |arrivals: &Arrivals<W>| arrivals.total() > JUDGE_MAX_ANSWER as f64;
    let fits = |case: &W| !has_too_many(&Arrivals::until(case, &case.words()[0], has_too_many));
    tries.find(fits).expect("the tries never end")
}

/// With this many letters or fewer, far too many paths are to be expected.
fn hopeless_palette<W: Walk>(blank: &W, len: usize) -> usize {
    let cells = blank.grid().len();
    let moves = (0..cells).map(|cell| blank.moves(cell).count()).sum::<usize>() / cells;
    let allowed_growth = (JUDGE_MAX_ANSWER as f64).powf(1.0 / len as f64);
    (0.8 * moves as f64 / allowed_growth) as usize
}

/// Every number from `min` to `max`. Powers of two and their neighbours come first, since
/// that is where arrays and bit fields end.
pub fn sweep_order(min: usize, max: usize) -> Vec<usize> {
    let is_near_a_power = |size: usize| (size - 1..=size + 1).any(usize::is_power_of_two);
    (min..=max).sorted_by_key(|&size| !is_near_a_power(size)).collect()
}
