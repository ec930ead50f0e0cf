//! A fuzzer's mutations, suited to bytes that each have a fixed meaning.

use fastrand::Rng;

use crate::harness::engines::arbitrary::{BYTES_PER_CASE, scale};
use crate::task::Scale;

/// One mutation in this many is left to the fuzzer. Most of its own shift the bytes, and so undo
/// whatever arrangement had been reached.
const LEFT_TO_THE_FUZZER: u8 = 8;
const MAX_BYTES_CHANGED: usize = 12;

/// The body of a `fuzz_mutator!` for a [`FuzzCase`](crate::FuzzCase). It takes that macro's
/// arguments and then `libfuzzer_sys::fuzzer_mutate`, and returns the new length.
pub fn mutate(
    bytes: &mut [u8],
    len: usize,
    max_len: usize,
    seed: u32,
    fuzzers_own: fn(&mut [u8], usize, usize) -> usize,
) -> usize {
    let mut rng = Rng::with_seed(seed.into());
    // A case that reads more than this is rare, and changing a byte that is not read wastes a run.
    let wanted = max_len.min(BYTES_PER_CASE.max(len));
    let new_len = if wanted == 0 || rng.u8(..LEFT_TO_THE_FUZZER) == 0 {
        fuzzers_own(bytes, len, wanted)
    } else {
        rng.fill(&mut bytes[len.min(wanted)..wanted]);
        for _ in 0..rng.usize(1..=MAX_BYTES_CHANGED) {
            bytes[rng.usize(..wanted)] = rng.u8(..);
        }
        wanted
    };
    keep_mostly_small(&mut bytes[..new_len], &mut rng);
    new_len
}

/// Large cases reach more code, so a fuzzer keeps and mutates them, and would slow down a
/// hundredfold.
fn keep_mostly_small(bytes: &mut [u8], rng: &mut Rng) {
    let kept_one_in = match scale(bytes) {
        Scale::Small => return,
        Scale::Medium => 16,
        Scale::Large | Scale::Maximum => 256,
    };
    // The scale is the first choice, and its lowest values are small.
    if let [first, ..] = bytes
        && rng.usize(..kept_one_in) > 0
    {
        *first = 0;
    }
}
