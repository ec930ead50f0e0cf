//! Cases from quickcheck's choices.

use std::iter;

use quickcheck::{Arbitrary, Gen};

use super::generate::generate;
use crate::fingerprint::fingerprint;
use crate::task::{Case, CaseSpace, Limits};

pub fn case(space: &dyn CaseSpace, source: &mut Gen, limits: Limits) -> Case {
    // One number in ten from quickcheck is 0, 1 or the largest, so the seed is made of several.
    let parts = [(); 3].map(|()| u64::arbitrary(source).to_le_bytes());
    generate(space, limits, Some(fingerprint(parts.as_flattened())), &mut |max| {
        let any = usize::arbitrary(source);
        max.checked_add(1).map_or(any, |options| any % options)
    })
}

pub fn cases(space: &dyn CaseSpace, seed: u64, limits: Limits) -> impl Iterator<Item = Case> {
    // The size only bounds collections, and none is drawn.
    let mut source = Gen::from_size_and_seed(100, seed);
    iter::repeat_with(move || case(space, &mut source, limits))
}
