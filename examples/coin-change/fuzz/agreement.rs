#![cfg_attr(not(test), no_main)]

use coin_change::CoinChange;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| dpcheck::fuzz::<CoinChange>(bytes));
