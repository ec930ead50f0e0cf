//! An exact count of any size that stays off the heap while it fits in 64 bits.

use std::borrow::Cow;
use std::fmt;
use std::iter::Sum;
use std::ops::{AddAssign, Mul};
use std::str::FromStr;

use num_bigint::{BigUint, ParseBigIntError};

/// A natural number that never wraps, saturates or rounds.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(Repr);

/// `Big` is always above `u64::MAX`, which makes the derived comparisons right.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Repr {
    Small(u64),
    Big(Box<BigUint>),
}

impl Count {
    /// No way.
    pub const ZERO: Self = Self(Repr::Small(0));
    /// One way.
    pub const ONE: Self = Self(Repr::Small(1));

    /// Whether this is zero.
    #[inline]
    pub fn is_zero(&self) -> bool {
        matches!(self.0, Repr::Small(0))
    }

    /// The value, if it fits.
    #[inline]
    pub fn to_u64(&self) -> Option<u64> {
        match self.0 {
            Repr::Small(small) => Some(small),
            Repr::Big(_) => None,
        }
    }

    /// The number of binary digits.
    pub fn bits(&self) -> u64 {
        match &self.0 {
            Repr::Small(small) => (u64::BITS - small.leading_zeros()).into(),
            Repr::Big(big) => big.bits(),
        }
    }

    pub(crate) fn from_big(big: BigUint) -> Self {
        Self(u64::try_from(&big).map_or_else(|_| Repr::Big(Box::new(big)), Repr::Small))
    }

    fn to_big(&self) -> Cow<'_, BigUint> {
        match &self.0 {
            Repr::Small(small) => Cow::Owned((*small).into()),
            Repr::Big(big) => Cow::Borrowed(big),
        }
    }

    #[cold]
    fn add_big(&mut self, other: &Self) {
        match (&mut self.0, &other.0) {
            (Repr::Big(sum), Repr::Big(other)) => **sum += &**other,
            (Repr::Big(sum), Repr::Small(other)) => **sum += *other,
            (Repr::Small(small), _) => *self = Self::from_big(&*other.to_big() + *small),
        }
    }
}

impl AddAssign<&Count> for Count {
    #[inline]
    fn add_assign(&mut self, other: &Self) {
        if let (Repr::Small(left), Repr::Small(right)) = (&mut self.0, &other.0)
            && let Some(sum) = left.checked_add(*right)
        {
            *left = sum;
        } else {
            self.add_big(other);
        }
    }
}

impl Mul for &Count {
    type Output = Count;

    fn mul(self, other: Self) -> Count {
        let small = self.to_u64().zip(other.to_u64()).and_then(|(a, b)| a.checked_mul(b));
        small.map_or_else(|| Count::from_big(&*self.to_big() * &*other.to_big()), Count::from)
    }
}

impl<C: std::borrow::Borrow<Count>> Sum<C> for Count {
    #[inline]
    fn sum<I: Iterator<Item = C>>(counts: I) -> Self {
        // What fits is added up in a register.
        let (mut small, mut rest) = (0_u64, Self::ZERO);
        counts.for_each(|count| {
            match count.borrow().to_u64().and_then(|count| small.checked_add(count)) {
                Some(sum) => small = sum,
                None => rest += count.borrow(),
            }
        });
        if rest.is_zero() {
            return small.into();
        }
        rest += &small.into();
        rest
    }
}

impl From<u64> for Count {
    #[inline]
    fn from(small: u64) -> Self {
        Self(Repr::Small(small))
    }
}

impl FromStr for Count {
    type Err = ParseBigIntError;

    fn from_str(digits: &str) -> Result<Self, Self::Err> {
        digits.parse().map(Self::from_big)
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            Repr::Small(small) => small.fmt(f),
            Repr::Big(big) => big.fmt(f),
        }
    }
}

impl fmt::Debug for Count {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use super::*;

    /// All solvers share this type, so their agreement says nothing about it.
    #[test]
    fn arithmetic_matches_big_integers_on_both_sides_of_64_bits() {
        let values: Vec<BigUint> = iproduct!([0, 1, 32, 63, 64, 65, 128, 355], 0..3_u32)
            .map(|(bits, offset)| (BigUint::from(1_u32) << bits) + offset - 1_u32)
            .collect();
        for (a, b) in iproduct!(&values, &values) {
            let [x, y] = [a, b].map(|big| big.to_string().parse::<Count>().unwrap());
            assert_eq!([&x, &y].into_iter().sum::<Count>(), Count::from_big(a + b));
            assert_eq!(format!("{:?}", &x * &y), (a * b).to_string());
            assert_eq!(x.cmp(&y), a.cmp(b));
            assert_eq!(x.bits(), a.bits());
            assert_eq!(x.is_zero(), a.bits() == 0);
            assert_eq!(x.to_u64(), u64::try_from(a).ok());
        }
    }
}
