//! libFuzzer's own mutations, with large cases kept to a small share of the runs.

libfuzzer_sys::fuzz_mutator!(|bytes: &mut [u8], len: usize, max_len: usize, seed: u32| {
    let len = libfuzzer_sys::fuzzer_mutate(bytes, len, max_len.min(MAX_LEN.max(len)));
    dpcheck::keep_mostly_small(&mut bytes[..len], seed);
    len
});

/// No case reads more, and mutating a byte that is not read wastes a run.
const MAX_LEN: usize = 112;
