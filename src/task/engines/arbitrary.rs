//! Cases from bytes, for the fuzzer and for the engine that stands in for it.
//!
//! The bytes are the generator's choices, in order, starting with the case's scale. Nothing else
//! decides the case, so bytes that are not read change nothing.

use std::iter;

use arbitrary::Unstructured;
use fastrand::Rng;

use super::generate::generate;
use crate::fingerprint::fingerprint;
use crate::task::{Case, CaseSpace, Limits, Scale};

/// Enough to make every choice of a built-in problem, at any size.
pub const BYTES_PER_CASE: usize = 112;

/// Every string of bytes describes a case.
pub fn decode(space: &dyn CaseSpace, bytes: &mut Unstructured, limits: Limits) -> Case {
    generate(space, limits, None, &mut choices(bytes))
}

/// The scale of the case that these bytes describe, within the solver limits.
pub fn scale(bytes: &[u8]) -> Scale {
    Scale::draw(&mut choices(&mut Unstructured::new(bytes)), Limits::Solver)
}

/// Out of bytes, `Unstructured` would silently make every choice the smallest. Here each such
/// choice is made by its own number, so that one more byte changes only the choice that reads it.
fn choices(bytes: &mut Unstructured) -> impl FnMut(usize) -> usize {
    let mut number = 0_u64;
    move |max| {
        number += 1;
        if bytes.is_empty() {
            // Seeds that follow each other would give choices that do too.
            return Rng::with_seed(fingerprint(&number.to_le_bytes())).usize(..=max);
        }
        bytes.int_in_range(0..=max).expect("the range is not empty")
    }
}

pub fn cases(space: &dyn CaseSpace, seed: u64, limits: Limits) -> impl Iterator<Item = Case> {
    let (mut rng, mut bytes) = (Rng::with_seed(seed), [0; BYTES_PER_CASE]);
    iter::repeat_with(move || {
        rng.fill(&mut bytes);
        decode(space, &mut Unstructured::new(&bytes), limits)
    })
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    /// A graph's edges are drawn until enough of them differ.
    #[test]
    fn past_the_bytes_any_choice_can_follow_any_other() {
        let bytes = &mut Unstructured::new(&[]);
        let mut choose = choices(bytes);
        assert_eq!((0..2000).map(|_| [choose(7), choose(7)]).unique().count(), 64);
    }
}
