// Under `cargo test` the test harness brings its own `main`, so no fuzzer starts.
#![cfg_attr(not(test), no_main)]

// A description, and after `---` an input. Neither may panic, and what is read must read back.
libfuzzer_sys::fuzz_target!(|text: &str| {
    let (description, input) = text.split_once("---").unwrap_or((text, ""));
    let described = dpcheck::Described::new("fuzzed", description);
    if let Ok(clean) = described.validate(input.as_bytes()) {
        assert_eq!(described.validate(clean.as_bytes()), Ok(clean));
    }
});
