//! A *ladder* is a series of extents, its *rungs*, each a little past the one before.

use super::{Axis, Extent, MASK_BITS};

/// A reference that is slow to start skips rungs, but within a mask it stops at every so many.
const STOP_EVERY: f64 = 5.0;

/// From `start`, with each axis growing up to its place in `top`.
pub fn ladder(axes: &[Axis], start: Extent, top: &Extent) -> Vec<Extent> {
    let (mut rung, mut rungs) = (start.clone(), vec![start]);
    loop {
        let growing = Vec::from_iter((0..axes.len()).filter(|&axis| rung.0[axis] < top.0[axis]));
        for &axis in &growing {
            // Small sizes take turns, since a mask may have a bit for each cell of a grid.
            let goes_alone = axes[axis].is_size() && rung.0[axis] <= MASK_BITS;
            rung.0[axis] = next(rung.0[axis], &axes[axis]).min(top.0[axis]);
            if goes_alone || Some(&axis) == growing.last() {
                rungs.push(rung.clone());
            }
        }
        if growing.is_empty() {
            return rungs;
        }
    }
}

/// By one while a bit mask could be at stake, by an eighth while a slower exponential could be, and
/// then by a factor.
fn next(far: f64, axis: &Axis) -> f64 {
    match far {
        ..=32.0 => far + 1.0,
        ..128.0 => far + (far / 8.0).floor(),
        _ if axis.is_size() => far * 2.0,
        ..1e18 => far * 4.0,
        _ => far * far,
    }
}

/// Whether `rung` must be tried before any later one, of which `next` is the first.
pub fn is_a_stop(axes: &[Axis], rung: &Extent, next: &Extent) -> bool {
    let largest = |extent: &Extent| extent.0.iter().copied().fold(0.0, f64::max);
    let size = rung.largest_size(axes);
    (size <= MASK_BITS && size % STOP_EVERY == 0.0 && next.largest_size(axes) > size)
        || (!rung.could_overflow_a_mask(axes) && next.could_overflow_a_mask(axes))
        || (largest(rung) <= MASK_BITS && largest(next) > MASK_BITS)
}
