//! How far a case goes in each of the sizes and values that its cost may depend on.

use crate::task::{LEAST_CELLS, LEAST_SIZE};

/// The most bits that a mask in a 32-bit integer safely has.
pub const MASK_BITS: f64 = 30.0;

/// One size or value of the input.
#[derive(Clone, Copy)]
pub struct Axis {
    pub kind: AxisKind,
    pub least: f64,
    pub most: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum AxisKind {
    /// How far a number is from the least that it could be, or from zero.
    Value,
    Size,
    /// A size that counts things with sizes of their own.
    Tests,
}

impl Axis {
    pub fn is_size(&self) -> bool {
        self.kind != AxisKind::Value
    }
}

/// By axis: the greatest that it is anywhere in the case.
#[derive(Clone, Debug, PartialEq)]
pub struct Extent(pub Vec<f64>);

impl Extent {
    pub fn new(axes: &[Axis], along: impl Fn(usize, &Axis) -> f64) -> Self {
        let clamped =
            |(index, axis): (usize, &Axis)| along(index, axis).clamp(axis.least, axis.most);
        Self(axes.iter().enumerate().map(clamped).collect())
    }

    pub fn fits_in(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(ours, theirs)| ours <= theirs)
    }

    pub fn raise_to(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(ours, theirs)| *ours = ours.max(*theirs));
    }

    /// The least that may cost about as much. Where a cost may be exponential, a step or two matter.
    pub fn somewhat_lower(&self) -> Self {
        let lower = |&far: &f64| if far > MASK_BITS { far / 2.0 } else { far * 0.8 };
        Self(self.0.iter().map(lower).collect())
    }

    pub fn sizes(&self, axes: &[Axis]) -> impl Iterator<Item = f64> {
        self.0.iter().zip(axes).filter(|(_, axis)| axis.is_size()).map(|(size, _)| *size)
    }

    pub fn largest_size(&self, axes: &[Axis]) -> f64 {
        self.sizes(axes).fold(0.0, f64::max)
    }

    /// Whether a mask with a bit for each cell of all its sizes would be too long.
    pub fn could_overflow_a_mask(&self, axes: &[Axis]) -> bool {
        self.sizes(axes).map(|size| size.max(1.0)).product::<f64>() > MASK_BITS
    }

    /// Whether a reference must get this far for a pass to mean anything.
    pub fn is_essential(&self, axes: &[Axis]) -> bool {
        let sizes =
            || self.0.iter().zip(axes).filter(|it| it.1.kind == AxisKind::Size).map(|it| it.0);
        let cells: f64 = sizes().map(|size| size.max(1.0)).product();
        let is_least = cells <= LEAST_CELLS || sizes().all(|&size| size <= LEAST_SIZE);
        is_least && self.largest_size(axes) <= LEAST_CELLS
    }

    pub fn is_within(&self, axes: &[Axis], size: f64, value: f64) -> bool {
        self.0.iter().zip(axes).all(|(&far, axis)| far <= if axis.is_size() { size } else { value })
    }
}
