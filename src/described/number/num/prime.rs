//! Whether a number is prime.

use num_bigint::BigInt;
use num_integer::Integer;

use super::Num;

impl Num {
    pub fn is_prime(&self) -> bool {
        match self.to_i64() {
            Some(small) => u64::try_from(small).is_ok_and(primal_check::miller_rabin),
            None => {
                self.decimals() == 0 && *self > Self::ZERO && is_a_large_prime(&self.in_units(0))
            }
        }
    }
}

/// Miller and Rabin's test, past 64 bits. These bases make it exact below 3 × 10²⁴.
fn is_a_large_prime(number: &BigInt) -> bool {
    const BASES: [u8; 13] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41];
    if BASES.iter().any(|&base| number.is_multiple_of(&base.into())) {
        return false;
    }
    let even: BigInt = number - 1;
    let twos = even.trailing_zeros().unwrap_or(0);
    BASES.iter().all(|&base| {
        let first = BigInt::from(base).modpow(&(&even >> twos), number);
        let squares = std::iter::successors(Some(first.clone()), |x| Some(x * x % number));
        first == 1.into() || squares.take(twos as usize).any(|power| power == even)
    })
}

#[cfg(test)]
mod tests {
    use super::Num;

    #[test]
    fn primes_are_told_from_numbers_that_fool_weaker_tests() {
        let primes = (0..30_usize).filter(|&number| Num::from(number).is_prime());
        assert_eq!(Vec::from_iter(primes), [2, 3, 5, 7, 11, 13, 17, 19, 23, 29]);
        let num = |text| Num::parse(text).unwrap();
        for prime in ["1000000000000000003", "9223372036854775783", "18446744073709551629"] {
            assert!(num(prime).is_prime(), "{prime}");
        }
        for other in ["-7", "2.5", "3215031751", "3825123056546413051", "318665857834031151167461"]
        {
            assert!(!num(other).is_prime(), "{other}");
        }
    }
}
