//! Cases from bytes, for the fuzzer and for the engine that stands in for it.

use std::iter;

use arbitrary::Unstructured;
use fastrand::Rng;

use super::generate::generate;
use crate::fingerprint::fingerprint;
use crate::task::{Case, CaseSpace, Limits};

/// Enough to make every choice of a built-in problem, at any size.
const BYTES_PER_CASE: usize = 40;

/// Every string of bytes describes a case.
pub fn decode(space: &dyn CaseSpace, bytes: &mut Unstructured, limits: Limits) -> Case {
    // Out of bytes, `Unstructured` would silently make every choice the smallest.
    let mut spare = Rng::with_seed(fingerprint(bytes.peek_bytes(bytes.len()).unwrap_or_default()));
    generate(space, limits, spare.u64(..), &mut |max| {
        let chosen = (!bytes.is_empty()).then(|| bytes.int_in_range(0..=max).ok());
        chosen.flatten().unwrap_or_else(|| spare.usize(..=max))
    })
}

pub fn cases(space: &dyn CaseSpace, seed: u64, limits: Limits) -> impl Iterator<Item = Case> {
    let (mut rng, mut bytes) = (Rng::with_seed(seed), [0; BYTES_PER_CASE]);
    iter::repeat_with(move || {
        rng.fill(&mut bytes);
        decode(space, &mut Unstructured::new(&bytes), limits)
    })
}
