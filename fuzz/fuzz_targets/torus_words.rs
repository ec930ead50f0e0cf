// Under `cargo test` the test harness brings its own `main`, so no fuzzer starts.
#![cfg_attr(not(test), no_main)]

mod mutator;

use dpcheck::FuzzCase;
use dpcheck::problems::TorusWords;

libfuzzer_sys::fuzz_target!(|case: FuzzCase<TorusWords>| case.cross_check());
