// Under `cargo test` the test harness brings its own `main`, so no fuzzer starts.
#![cfg_attr(not(test), no_main)]

use dpcheck::problems::{LetterBoard, StoneBridges, TorusWords};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    dpcheck::fuzz_parser::<LetterBoard>(bytes);
    dpcheck::fuzz_parser::<TorusWords>(bytes);
    dpcheck::fuzz_parser::<StoneBridges>(bytes);
});
