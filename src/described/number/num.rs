//! An exact decimal number of any size, which stays off the heap while it fits in 64 bits.

mod prime;

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Mul, Neg, Sub};
use std::sync::Arc;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, ToPrimitive};

/// No number that is read, or made by a power, has more digits.
pub const MAX_DIGITS: usize = 20_000;

/// Two numbers with so many decimals can be aligned, and then added, in 128 bits.
const MAX_FIXED: u32 = 18;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Num(Repr);

/// Each number has one form, which makes the derived equality right. Each form is one word, so that
/// a number is passed in registers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Repr {
    Small(i64),
    Fixed(Packed),
    Big(Arc<Decimal>),
}

/// Digits, and in the lowest bits how many of them are decimals: from 1 to `MAX_FIXED`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Packed(i64);

impl Packed {
    const LOW_BITS: u32 = 5;

    fn new(digits: i64, decimals: u32) -> Option<Self> {
        let high = digits.checked_mul(1 << Self::LOW_BITS).filter(|_| decimals <= MAX_FIXED)?;
        Some(Self(high + i64::from(decimals)))
    }

    fn digits(self) -> i64 {
        self.0 >> Self::LOW_BITS
    }

    fn decimals(self) -> u32 {
        self.0 as u32 % (1 << Self::LOW_BITS)
    }
}

/// `digits` × 10^-`decimals`, with no needless decimals.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Decimal {
    digits: BigInt,
    decimals: u32,
}

fn ten_to(power: u32) -> BigInt {
    BigInt::from(10).pow(power)
}

impl Num {
    pub const ZERO: Self = Self(Repr::Small(0));
    pub const ONE: Self = Self(Repr::Small(1));

    fn new(mut digits: BigInt, mut decimals: u32) -> Self {
        while decimals > 0 && digits.is_multiple_of(&10.into()) {
            (digits, decimals) = (digits / 10, decimals - 1);
        }
        let off_heap = digits.to_i64().and_then(|digits| Self::off_heap(digits, decimals));
        off_heap.unwrap_or_else(|| Self(Repr::Big(Arc::new(Decimal { digits, decimals }))))
    }

    fn from_wide(wide: i128, decimals: u32) -> Self {
        let off_heap = i64::try_from(wide).ok().and_then(|digits| Self::off_heap(digits, decimals));
        off_heap.unwrap_or_else(|| Self::new(wide.into(), decimals))
    }

    fn off_heap(mut digits: i64, mut decimals: u32) -> Option<Self> {
        while decimals > 0 && digits % 10 == 0 {
            (digits, decimals) = (digits / 10, decimals - 1);
        }
        match decimals {
            0 => Some(digits.into()),
            _ => Some(Self(Repr::Fixed(Packed::new(digits, decimals)?))),
        }
    }

    /// Its digits and decimals, unless it is on the heap.
    fn to_wide(&self) -> Option<(i128, u32)> {
        match self.0 {
            Repr::Small(digits) => Some((digits.into(), 0)),
            Repr::Fixed(packed) => Some((packed.digits().into(), packed.decimals())),
            Repr::Big(_) => None,
        }
    }

    /// Digits, with an optional sign and an optional point among them.
    pub fn parse(text: &str) -> Option<Self> {
        if let Ok(small) = text.parse::<i64>() {
            return Some(small.into());
        }
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        let unsigned = whole.trim_prefix(['+', '-']);
        let is_plain = unsigned.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit());
        if !is_plain || text.len() > MAX_DIGITS + 2 {
            return None;
        }
        Some(Self::new([whole, fraction].concat().parse().ok()?, fraction.len() as u32))
    }

    pub fn decimals(&self) -> u32 {
        match &self.0 {
            Repr::Small(_) => 0,
            Repr::Fixed(packed) => packed.decimals(),
            Repr::Big(big) => big.decimals,
        }
    }

    /// About how many digits it has.
    pub fn digits(&self) -> usize {
        (self.in_units(self.decimals()).bits() as f64 * 2_f64.log10()).ceil() as usize
    }

    #[inline]
    pub fn to_i64(&self) -> Option<i64> {
        if let Repr::Small(small) = self.0 { Some(small) } else { None }
    }

    pub fn to_usize(&self) -> Option<usize> {
        self.to_i64()?.try_into().ok()
    }

    pub fn to_f64(&self) -> f64 {
        match &self.0 {
            Repr::Small(small) => *small as f64,
            Repr::Fixed(packed) => packed.digits() as f64 / 10_f64.powi(packed.decimals() as i32),
            Repr::Big(big) => big.digits.to_f64().unwrap_or(0.0) / 10_f64.powi(big.decimals as i32),
        }
    }

    pub fn abs(&self) -> Self {
        if *self < Self::ZERO { -self } else { self.clone() }
    }

    /// Times 10^`power`.
    #[inline]
    pub fn shifted(&self, power: i32) -> Self {
        if power == 0 { self.clone() } else { self.with_point_moved(power) }
    }

    #[inline(never)]
    fn with_point_moved(&self, power: i32) -> Self {
        let decimals = self.decimals() as i32 - power;
        let (zeros, decimals) = ((-decimals).max(0) as u32, decimals.max(0) as u32);
        match self.to_wide() {
            Some((digits, _)) if zeros <= MAX_FIXED => {
                Self::from_wide(digits * 10_i128.pow(zeros), decimals)
            }
            _ => Self::new(self.in_units(self.decimals()) * ten_to(zeros), decimals),
        }
    }

    /// The quotient, rounded down. `None` for a divisor of 0.
    pub fn div_floor(&self, divisor: &Self) -> Option<Self> {
        if *divisor == Self::ZERO {
            return None;
        }
        let small = |a: i64, b: i64| a.checked_div(b).map(|_| Integer::div_floor(&a, &b));
        let wide = |a, b, _| Some(Self::from_wide(Integer::div_floor(&a, &b), 0));
        Some(self.combine(divisor, small, wide, |a, b, _| Self::new(a.div_floor(&b), 0)))
    }

    pub fn mod_floor(&self, divisor: &Self) -> Option<Self> {
        Some(self - &(&self.div_floor(divisor)? * divisor))
    }

    pub fn divided_by(&self, divisor: usize) -> Self {
        self.div_floor(&divisor.into()).expect("the divisor is not 0")
    }

    pub fn floor(&self) -> Self {
        if self.decimals() == 0 { self.clone() } else { self.divided_by(1) }
    }

    pub fn ceil(&self) -> Self {
        if self.decimals() == 0 { self.clone() } else { -&(-self).floor() }
    }

    /// `None` if the result is too large, or has no end of decimals.
    pub fn pow(&self, exponent: &Self) -> Option<Self> {
        let exponent = exponent.to_i64()?;
        if let Some(base @ -1..=1) = self.to_i64().filter(|_| exponent > 0) {
            return Some(if exponent % 2 == 0 { base * base } else { base }.into());
        }
        let digits = self.in_units(self.decimals());
        let log = digits.abs().to_f64()?.log10().max(self.decimals().into());
        if log * exponent.unsigned_abs() as f64 > MAX_DIGITS as f64 {
            return None;
        }
        match u32::try_from(exponent) {
            Ok(exponent) => Some(Self::new(digits.pow(exponent), self.decimals() * exponent)),
            Err(_) => (self.to_i64() == Some(10)).then(|| Self::ONE.shifted(exponent as i32)),
        }
    }

    /// As a whole number of 10^-`decimals`, which must be fine enough.
    fn in_units(&self, decimals: u32) -> BigInt {
        match &self.0 {
            Repr::Small(small) => BigInt::from(*small) * ten_to(decimals),
            Repr::Fixed(packed) => packed.digits() * ten_to(decimals - packed.decimals()),
            Repr::Big(big) => &big.digits * ten_to(decimals - big.decimals),
        }
    }

    /// By the narrowest of three that can do it. The last two get both numbers in the same units,
    /// and the decimals of those.
    #[inline]
    fn combine(
        &self,
        other: &Self,
        small: impl FnOnce(i64, i64) -> Option<i64>,
        wide: fn(i128, i128, u32) -> Option<Self>,
        big: fn(BigInt, BigInt, u32) -> Self,
    ) -> Self {
        match self.to_i64().zip(other.to_i64()).and_then(|(a, b)| small(a, b)) {
            Some(result) => result.into(),
            None => self.aligned(other, wide, big),
        }
    }

    #[inline(never)]
    fn aligned<T>(
        &self,
        other: &Self,
        wide: fn(i128, i128, u32) -> Option<T>,
        big: fn(BigInt, BigInt, u32) -> T,
    ) -> T {
        let decimals = self.decimals().max(other.decimals());
        let in_units = |(digits, own): (i128, u32)| digits * 10_i128.pow(decimals - own);
        let result = self
            .to_wide()
            .zip(other.to_wide())
            .and_then(|(a, b)| wide(in_units(a), in_units(b), decimals));
        result.unwrap_or_else(|| big(self.in_units(decimals), other.in_units(decimals), decimals))
    }
}

impl Add for &Num {
    type Output = Num;

    #[inline]
    fn add(self, other: Self) -> Num {
        let wide = |a, b, decimals| Some(Num::from_wide(a + b, decimals));
        self.combine(other, i64::checked_add, wide, |a, b, decimals| Num::new(a + b, decimals))
    }
}

impl Sub for &Num {
    type Output = Num;

    #[inline]
    fn sub(self, other: Self) -> Num {
        let wide = |a, b, decimals| Some(Num::from_wide(a - b, decimals));
        self.combine(other, i64::checked_sub, wide, |a, b, decimals| Num::new(a - b, decimals))
    }
}

impl Mul for &Num {
    type Output = Num;

    #[inline]
    fn mul(self, other: Self) -> Num {
        let wide = |a: i128, b, decimals| Some(Num::from_wide(a.checked_mul(b)?, 2 * decimals));
        self.combine(other, i64::checked_mul, wide, |a, b, decimals| Num::new(a * b, 2 * decimals))
    }
}

impl Neg for &Num {
    type Output = Num;

    fn neg(self) -> Num {
        &Num::ZERO - self
    }
}

impl Ord for Num {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        match (&self.0, &other.0) {
            (Repr::Small(a), Repr::Small(b)) => a.cmp(b),
            _ => self.aligned(other, |a, b, _| Some(a.cmp(&b)), |a, b, _| a.cmp(&b)),
        }
    }
}

impl PartialOrd for Num {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl From<i64> for Num {
    #[inline]
    fn from(small: i64) -> Self {
        Self(Repr::Small(small))
    }
}

impl From<usize> for Num {
    #[inline]
    fn from(count: usize) -> Self {
        i64::try_from(count).map_or_else(|_| Self::new(count.into(), 0), Self::from)
    }
}

impl From<bool> for Num {
    #[inline]
    fn from(truth: bool) -> Self {
        i64::from(truth).into()
    }
}

impl fmt::Display for Num {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            Repr::Small(small) => small.fmt(f),
            Repr::Fixed(packed) => {
                let (digits, decimals) = (packed.digits(), packed.decimals());
                let (whole, fraction) = digits.unsigned_abs().div_rem(&10_u64.pow(decimals));
                let sign = if digits < 0 { "-" } else { "" };
                write!(f, "{sign}{whole}.{fraction:0width$}", width = decimals as usize)
            }
            Repr::Big(big) if big.decimals == 0 => big.digits.fmt(f),
            Repr::Big(big) => {
                let (whole, fraction) = big.digits.abs().div_rem(&ten_to(big.decimals));
                let sign = if big.digits.is_negative() { "-" } else { "" };
                write!(f, "{sign}{whole}.{fraction:0width$}", width = big.decimals as usize)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Num;

    fn num(text: &str) -> Num {
        Num::parse(text).unwrap()
    }

    #[test]
    fn arithmetic_is_exact_and_division_rounds_down() {
        for (result, expected) in [
            (&num("0.1") + &num("0.2"), "0.3"),
            (&num("9223372036854775807") + &num("1"), "9223372036854775808"),
            (&num("-0.05") * &num("0.2"), "-0.01"),
            (&num("1.5") - &num("+00.50"), "1"),
            (num("-7").div_floor(&num("2")).unwrap(), "-4"),
            (num("-9223372036854775808").div_floor(&num("-1")).unwrap(), "9223372036854775808"),
            (num("-7").mod_floor(&num("2.5")).unwrap(), "0.5"),
            (num("10").pow(&num("-3")).unwrap(), "0.001"),
            (num("-1.5").ceil(), "-1"),
        ] {
            assert_eq!((result.to_string().as_str(), &result), (expected, &num(expected)));
        }
    }

    #[test]
    fn a_result_is_the_same_however_its_operands_are_stored() {
        let texts = [
            "1",
            "-7",
            "0.5",
            "-0.001",
            "92233720368547758.07",
            "-2882303761517117.44",
            "2882303761517117.43",
            "-9223372036854775808",
            "0.000000000000000001",
        ];
        // Shifted this far, every number is on the heap.
        let far = |number: &Num| number.shifted(-40);
        for (a, b) in itertools::iproduct!(texts.map(num), texts.map(num)) {
            assert_eq!(&a + &b, (&far(&a) + &far(&b)).shifted(40));
            assert_eq!(&a - &b, (&far(&a) - &far(&b)).shifted(40));
            assert_eq!(&a * &b, (&far(&a) * &far(&b)).shifted(80));
            assert_eq!(
                (a.div_floor(&b), a.cmp(&b)),
                (far(&a).div_floor(&far(&b)), far(&a).cmp(&far(&b)))
            );
            assert_eq!(num(&(&a * &b).to_string()), &a * &b);
        }
    }
}
