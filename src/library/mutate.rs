//! A fuzzer's mutations, suited to bytes that each have a fixed meaning.
//!
//! Reaching an arrangement of cells takes some hundreds of mutations of the input that has come
//! closest, for each cell. libFuzzer spreads its mutations over the whole corpus, and most of them
//! shift the bytes, which undoes the arrangement. So most runs here change bytes in place, in
//! whichever small input has had the fewest such changes. A new one gets them all until it has
//! caught up.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

use fastrand::Rng;
use fnv::FnvHashSet;

use crate::fingerprint::fingerprint;
use crate::task::Scale;
use crate::task::engines::arbitrary::{BYTES_PER_CASE, scale};

/// One run in this many starts from the input that the fuzzer chose.
const FUZZERS_INPUT: u8 = 4;
const MAX_BYTES_CHANGED: usize = 24;

#[derive(Default)]
struct Mutator {
    /// The fuzzer often hands this back. Any other input comes from its corpus.
    last_output: Vec<u8>,
    seen: FnvHashSet<u64>,
    /// The small inputs of the corpus, each with its number of mutations.
    small: BinaryHeap<Reverse<(u64, Vec<u8>)>>,
}

/// The body of a `fuzz_mutator!` for a [`FuzzCase`](crate::FuzzCase). It takes that macro's
/// arguments and then `libfuzzer_sys::fuzzer_mutate`, and returns the new length.
pub fn mutate(
    bytes: &mut [u8],
    len: usize,
    max_len: usize,
    seed: u32,
    fuzzers_own: fn(&mut [u8], usize, usize) -> usize,
) -> usize {
    thread_local!(static MUTATOR: RefCell<Mutator> = RefCell::default());
    // Minimising an artifact leaves too little room for anything but the fuzzer's own mutations.
    if max_len < BYTES_PER_CASE {
        return fuzzers_own(bytes, len, max_len);
    }
    let rng = &mut Rng::with_seed(seed.into());
    MUTATOR.with_borrow_mut(|mutator| {
        mutator.note(&bytes[..len]);
        let len = match rng.u8(..2 * FUZZERS_INPUT) {
            0 => fuzzers_own(bytes, len, max_len.min(BYTES_PER_CASE.max(len))),
            1 => change_in_place(bytes, len, rng),
            _ => {
                let len = mutator.copy_least_mutated(bytes).unwrap_or(len);
                change_in_place(bytes, len, rng)
            }
        };
        keep_mostly_small(&mut bytes[..len], rng);
        bytes[..len].clone_into(&mut mutator.last_output);
        len
    })
}

impl Mutator {
    fn note(&mut self, input: &[u8]) {
        if input != self.last_output
            && input.len() <= BYTES_PER_CASE
            && scale(input) == Scale::Small
            && self.seen.insert(fingerprint(input))
        {
            self.small.push(Reverse((0, input.into())));
        }
    }

    fn copy_least_mutated(&mut self, bytes: &mut [u8]) -> Option<usize> {
        let Reverse((mutations, input)) = &mut *self.small.peek_mut()?;
        *mutations += 1;
        bytes[..input.len()].copy_from_slice(input);
        Some(input.len())
    }
}

/// Returns the new length. Few cases read more, and changing an unread byte wastes a run.
fn change_in_place(bytes: &mut [u8], len: usize, rng: &mut Rng) -> usize {
    rng.fill(&mut bytes[len.min(BYTES_PER_CASE)..BYTES_PER_CASE]);
    for _ in 0..rng.usize(1..=MAX_BYTES_CHANGED) {
        bytes[rng.usize(..BYTES_PER_CASE)] = rng.u8(..);
    }
    BYTES_PER_CASE
}

/// Large cases reach more code, so a fuzzer keeps and mutates them, and would slow down a
/// hundredfold.
fn keep_mostly_small(bytes: &mut [u8], rng: &mut Rng) {
    let kept_one_in = match scale(bytes) {
        Scale::Small => return,
        Scale::Medium => 4,
        Scale::Large | Scale::Maximum => 32,
    };
    // The scale is the first choice, and its lowest values are small.
    if let [first, ..] = bytes
        && rng.usize(..kept_one_in) > 0
    {
        *first = 0;
    }
}
