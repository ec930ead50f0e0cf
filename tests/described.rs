//! Described problems, through the library.

use std::fs;

use dpcheck::Described;
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

const LIST: &str = "input:\n  n\n  a[n]\nwhere:\n  1 <= n <= 5\n  |a| <= 9\n";

fn validated(description: &str, input: &str) -> Result<String, String> {
    Described::new("list", description).validate(input.as_bytes())
}

#[test]
fn generated_cases_of_the_gallery_read_back_as_themselves() {
    let config = ProptestConfig {
        cases: 50,
        rng_seed: RngSeed::Fixed(0),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let mut problems = 0;
    for folder in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/gallery")).unwrap() {
        let folder = folder.unwrap();
        let path = folder.path().join(folder.file_name()).with_extension("problem");
        let text = fs::read_to_string(&path).unwrap();
        // The library runs no programs.
        if text.contains("validator:") || text.contains("checker:") {
            continue;
        }
        let described = Described::load(&path);
        let outcome = TestRunner::new(config.clone()).run(&described.strategy(), |input| {
            prop_assert_eq!(described.validate(input.as_bytes()), Ok(input));
            Ok(())
        });
        assert!(outcome.is_ok(), "{}: {outcome:?}", path.display());
        problems += 1;
    }
    assert!(problems >= 12);
}

#[test]
fn a_description_means_the_same_however_it_was_saved() {
    let saved = LIST.replace("  ", "\t").replace(" <=", "\u{a0}<=").replace('\n', "\r\n");
    let saved = format!("\u{feff}{saved}");
    assert_eq!(validated(&saved, "2\r\n-9   9").unwrap(), "2\n-9 9\n");
    assert!(validated(&saved, "1\n10\n").unwrap_err().contains("line 2"));
}

#[test]
fn a_mistake_in_a_description_is_named() {
    for (right, wrong, message) in [
        ("  |a| <= 9\n", "", "`a` has no bounds"),
        ("|a|", "|b|", "there is no name `b`"),
        ("  n\n  a[n]", "  a[n]\n  n", "the count `n` comes later than its list"),
        ("1 <= n", "6 <= n", "no value of `n` satisfies"),
    ] {
        let error = validated(&LIST.replace(right, wrong), "1\n0\n").unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}
