//! Changes bytes in place, and keeps large cases to a small share of the runs.

libfuzzer_sys::fuzz_mutator!(|bytes: &mut [u8], len: usize, max_len: usize, seed: u32| {
    dpcheck::mutate(bytes, len, max_len, seed, libfuzzer_sys::fuzzer_mutate)
});
