//! The runs of a list that a shrinker should try to drop.

use std::iter;
use std::ops::Range;

/// Runs within `0..len`: the whole, then halves, quarters and so on down to single items.
pub fn runs(len: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    iter::successors((len > 0).then_some(len), |&width| (width > 1).then(|| width.div_ceil(2)))
        .flat_map(move |width| (0..len).step_by(width).map(move |at| at..len.min(at + width)))
}

/// Copies of a list with one run of items dropped, longest runs first. None is empty.
///
/// ```
/// let shorter: Vec<_> = dpcheck::without_runs(&[1, 2, 3]).collect();
/// assert_eq!(shorter[..3], [vec![3], vec![1, 2], vec![2, 3]]);
/// ```
pub fn without_runs<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    runs(items.len()).skip(1).map(|run| [&items[..run.start], &items[run.end..]].concat())
}
