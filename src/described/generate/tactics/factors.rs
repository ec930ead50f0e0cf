//! Primes and their products, numbers with very many divisors, and squares and cubes.

use super::{Pick, Tactic};
use crate::described::number::Num;

pub const TACTIC: Tactic = Tactic {
    distributions: &[of_primes, near_a_power],
    patterns: &[of_primes],
    ..Tactic::named("factors")
};

const SMALL_PRIMES: [i64; 10] = [2, 2, 2, 2, 3, 3, 5, 7, 11, 13];

/// As large as fits. A name has few primes, so its values share them.
fn of_primes(pick: &mut Pick) -> Num {
    let most = pick.window.high.clone().min(i64::MAX.into());
    if most < Num::from(4_i64) {
        return pick.any();
    }
    if pick.memory.is_empty() {
        *pick.memory = match (pick.below)(4) {
            0 => SMALL_PRIMES.map(Num::from).into(),
            factors => {
                let root = most.to_f64().powf(1.0 / factors as f64) as usize;
                [(); 3].map(|()| prime_up_to(root - (pick.below)(root.div_ceil(4)))).into()
            }
        };
    }
    let mut product = Num::ONE;
    loop {
        let next = &product * &pick.memory[(pick.below)(pick.memory.len())];
        if next > most {
            return product;
        }
        product = next;
    }
}

/// A root that is taken in floating point goes wrong just beside these.
fn near_a_power(pick: &mut Pick) -> Num {
    let exponent = [2_usize, 2, 3][(pick.below)(3)];
    let root = pick.any().to_f64().abs().powf(1.0 / exponent as f64) as usize;
    let power = Num::from(root).pow(&exponent.into()).expect("it has at most 60 digits");
    pick.about(&power)
}

fn prime_up_to(most: usize) -> Num {
    (2..=most.max(2)).rev().map(Num::from).find(Num::is_prime).expect("2 is one")
}
