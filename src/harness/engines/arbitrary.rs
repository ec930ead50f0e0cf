//! Cases from bytes, for the fuzzer and for the engine that stands in for it.

use std::iter;

use arbitrary::{Arbitrary, Unstructured};
use fastrand::Rng;

use super::Random;
use crate::harness::fingerprint;
use crate::problem::{Limits, Problem};

/// Enough to make every choice of a built-in problem, at any size.
const BYTES_PER_CASE: usize = 40;

impl<'a, P: Problem, const BEYOND_JUDGE: bool> Arbitrary<'a> for Random<P, BEYOND_JUDGE> {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> arbitrary::Result<Self> {
        let hash = fingerprint(bytes.peek_bytes(bytes.len()).unwrap_or_default());
        // Out of bytes, `Unstructured` would silently make every choice the smallest.
        let mut spare = Rng::with_seed(hash);
        let unsteered_seed = spare.u64(..);
        let up_to = |max| {
            let chosen = (!bytes.is_empty()).then(|| bytes.int_in_range(0..=max).ok());
            chosen.flatten().unwrap_or_else(|| spare.usize(..=max))
        };
        Ok(Self(super::generate(unsteered_seed, Self::LIMITS, up_to)))
    }
}

/// Every string of bytes describes a case.
pub fn decode<P: Problem>(bytes: &[u8], limits: Limits) -> P {
    let bytes = &mut Unstructured::new(bytes);
    let case = match limits {
        Limits::Judge => Random::<P>::arbitrary(bytes).map(|random| random.0),
        Limits::Solver => Random::<P, true>::arbitrary(bytes).map(|random| random.0),
    };
    case.expect("decoding does not fail")
}

pub fn cases<P: Problem>(seed: u64, limits: Limits) -> impl Iterator<Item = P> {
    let (mut rng, mut bytes) = (Rng::with_seed(seed), [0; BYTES_PER_CASE]);
    iter::repeat_with(move || {
        rng.fill(&mut bytes);
        decode(&bytes, limits)
    })
}
