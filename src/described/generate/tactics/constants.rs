//! The numbers that the programs and the samples have in them, and round ones.

use super::{Pick, Tactic};
use crate::described::number::Num;

pub const TACTIC: Tactic = Tactic {
    distributions: &[constant, beside_a_power_of_two],
    patterns: &[power_of_two],
    ..Tactic::named("constants")
};

fn constant(pick: &mut Pick) -> Num {
    let (known, range) = (&pick.vocabulary.numbers, &pick.slot.range);
    let most = range.abs().high.to_f64().clamp(1.0, 1e300);
    let number = match (pick.below)(5) {
        0 | 1 if !known.is_empty() => Some(known[(pick.below)(known.len())].clone()),
        2 => Some(
            Num::from(1 + (pick.below)(2) * (pick.below)(9))
                .shifted((pick.below)(most.log10() as usize + 1) as i32),
        ),
        _ => None,
    };
    let signed = number
        .map(|number| if range.low < Num::ZERO && pick.one_in(2) { -&number } else { number });
    let near = signed.map(|number| pick.about(&number)).filter(|near| range.contains(near));
    near.unwrap_or_else(|| pick.any())
}

/// Mostly a high one, since that is where a mask runs out and a logarithm rounds the wrong way.
fn beside_a_power_of_two(pick: &mut Pick) -> Num {
    let range = &pick.slot.range;
    let exponents = range.high.to_f64().clamp(1.0, 1e300).log2() as usize + 1;
    let exponent = (pick.below)(exponents).max((pick.below)(exponents));
    let power = Num::from(2_usize).pow(&exponent.into()).expect("it has at most 301 digits");
    let near = &power + &((pick.below)(3) as i64 - 1).into();
    if range.contains(&near) { near } else { pick.any() }
}

/// Sums and products of it overflow to exactly 0, and its low bits are all alike.
fn power_of_two(pick: &mut Pick) -> Num {
    let bits = pick.window.high.to_i64().and_then(i64::checked_ilog2);
    bits.map_or_else(|| pick.any(), |bits| (1_i64 << bits).into())
}
