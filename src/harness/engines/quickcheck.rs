//! Cases from quickcheck.

use std::iter;

use quickcheck::{Arbitrary, Gen};

use super::Random;
use crate::harness::fingerprint;
use crate::harness::shrink::Candidates;
use crate::problem::{Limits, Problem};

impl<P: Problem, const BEYOND_JUDGE: bool> Arbitrary for Random<P, BEYOND_JUDGE> {
    fn arbitrary(source: &mut Gen) -> Self {
        // One number in ten from quickcheck is 0, 1 or the largest, so unsteered_seed is made of several.
        let unsteered_seed =
            fingerprint([(); 3].map(|()| u64::arbitrary(source).to_le_bytes()).as_flattened());
        let up_to = |max: usize| {
            let any = usize::arbitrary(source);
            max.checked_add(1).map_or(any, |options| any % options)
        };
        Self(super::generate(unsteered_seed, Self::LIMITS, up_to))
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        Box::new(Candidates::new(self.0.clone(), Self::LIMITS).map(Self))
    }
}

pub fn cases<P: Problem>(seed: u64, limits: Limits) -> impl Iterator<Item = P> {
    // The size only bounds collections, and none is drawn.
    let mut source = Gen::from_size_and_seed(100, seed);
    iter::repeat_with(move || match limits {
        Limits::Judge => Random::<P>::arbitrary(&mut source).0,
        Limits::Solver => Random::<P, true>::arbitrary(&mut source).0,
    })
}
