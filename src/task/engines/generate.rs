//! From an engine's choices to a case.

use crate::task::{Case, CaseSpace, Draw, Limits};

const MAX_TRIES: u64 = 1000;

/// Generates until a case is within the limits. The last two arguments are for [`Draw::new`].
pub fn generate(
    space: &dyn CaseSpace,
    limits: Limits,
    unsteered_seed: Option<u64>,
    up_to: &mut dyn FnMut(usize) -> usize,
) -> Case {
    let seed = |retry| unsteered_seed.map(|seed| seed ^ retry);
    (0..MAX_TRIES)
        .find_map(|retry| space.generate(&mut Draw::new(up_to, seed(retry), limits)))
        .expect("the generator makes a case within the judge's limits now and then")
}
