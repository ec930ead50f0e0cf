//! All the numbers from one to another.

use super::Num;

/// Both ends are included. A truth is 0 or 1, so `0..=1` is "perhaps".
#[derive(Clone, Debug, PartialEq)]
pub struct Interval {
    pub low: Num,
    pub high: Num,
}

impl Interval {
    pub const PERHAPS: Self = Self { low: Num::ZERO, high: Num::ONE };

    pub fn new(low: impl Into<Num>, high: impl Into<Num>) -> Self {
        Self { low: low.into(), high: high.into() }
    }

    pub fn point(number: impl Into<Num>) -> Self {
        let number = number.into();
        Self { low: number.clone(), high: number }
    }

    /// The least interval that holds all of them.
    pub fn around(numbers: impl IntoIterator<Item = Num>) -> Option<Self> {
        numbers.into_iter().map(Self::point).reduce(|one, other| one.hull(&other))
    }

    pub fn is_empty(&self) -> bool {
        self.low > self.high
    }

    pub fn contains(&self, number: &Num) -> bool {
        self.low <= *number && *number <= self.high
    }

    pub fn as_point(&self) -> Option<&Num> {
        (self.low == self.high).then_some(&self.low)
    }

    pub fn width(&self) -> Num {
        &self.high - &self.low
    }

    pub fn clamp(&self, number: Num) -> Num {
        if number < self.low {
            return self.low.clone();
        }
        if number > self.high { self.high.clone().max(self.low.clone()) } else { number }
    }

    pub fn nearest_zero(&self) -> Num {
        self.clamp(Num::ZERO)
    }

    pub fn raise_low(&mut self, low: Num) {
        if low > self.low {
            self.low = low;
        }
    }

    pub fn lower_high(&mut self, high: Num) {
        if high < self.high {
            self.high = high;
        }
    }

    pub fn hull(&self, other: &Self) -> Self {
        Self::new((&self.low).min(&other.low).clone(), (&self.high).max(&other.high).clone())
    }

    /// The whole numbers of 10^-`decimals` that it holds.
    pub fn in_units(&self, decimals: u32) -> Self {
        if decimals == 0 && self.low.to_i64().and(self.high.to_i64()).is_some() {
            return self.clone();
        }
        let power = decimals as i32;
        Self::new(self.low.shifted(power).ceil(), self.high.shifted(power).floor())
    }

    pub fn shifted(&self, power: i32) -> Self {
        Self::new(self.low.shifted(power), self.high.shifted(power))
    }

    pub fn plus(&self, other: &Self) -> Self {
        Self::new(&self.low + &other.low, &self.high + &other.high)
    }

    pub fn negated(&self) -> Self {
        Self::new(-&self.high, -&self.low)
    }

    pub fn abs(&self) -> Self {
        Self::new(self.nearest_zero().abs(), self.low.abs().max(self.high.abs()))
    }

    /// For an operation that only rises or only falls with each of its operands.
    pub fn at_corners(
        &self,
        other: &Self,
        apply: impl Fn(&Num, &Num) -> Option<Num>,
    ) -> Option<Self> {
        let mut result = Self::point(apply(&self.low, &other.low)?);
        for (a, b) in
            [(&self.low, &other.high), (&self.high, &other.low), (&self.high, &other.high)]
        {
            result = result.hull(&Self::point(apply(a, b)?));
        }
        Some(result)
    }

    pub fn times(&self, other: &Self) -> Self {
        self.at_corners(other, |a, b| Some(a * b)).expect("a product always exists")
    }
}
