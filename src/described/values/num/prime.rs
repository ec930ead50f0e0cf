//! Whether a number is prime.

use num_bigint::BigInt;
use num_integer::Integer;

use super::Num;

impl Num {
    /// Miller and Rabin's test. These bases make it exact below 3 × 10²⁴.
    pub fn is_prime(&self) -> bool {
        const BASES: [u8; 13] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41];
        if self.decimals() > 0 || *self < 2_usize.into() {
            return false;
        }
        let number = self.in_units(0);
        if let Some(&factor) = BASES.iter().find(|&&base| number.is_multiple_of(&base.into())) {
            return number == factor.into();
        }
        let even: BigInt = &number - 1;
        let twos = even.trailing_zeros().unwrap_or(0);
        BASES.iter().all(|&base| {
            let first = BigInt::from(base).modpow(&(&even >> twos), &number);
            let squares = std::iter::successors(Some(first.clone()), |x| Some(x * x % &number));
            first == 1.into() || squares.take(twos as usize).any(|power| power == even)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Num;

    #[test]
    fn primes_are_told_from_numbers_that_fool_weaker_tests() {
        let primes = (0..30_usize).filter(|&number| Num::from(number).is_prime());
        assert_eq!(Vec::from_iter(primes), [2, 3, 5, 7, 11, 13, 17, 19, 23, 29]);
        let num = |text| Num::parse(text).unwrap();
        assert!(num("1000000000000000003").is_prime() && !num("3215031751").is_prime());
    }
}
