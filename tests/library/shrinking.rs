//! The shrinker's contract, and its results under each engine's own loop.

use std::cell::RefCell;

use dpcheck::problems::{LetterBoard, StoneBridges};
use dpcheck::{Limits, Problem, Random, Test};
use proptest::test_runner::{TestCaseError, TestError, TestRunner};
use quickcheck::{Arbitrary, Gen, QuickCheck};

use crate::{case, failure_of, for_each_problem, random_cases};

for_each_problem!(every_step_is_valid_and_strictly_simpler);

fn every_step_is_valid_and_strictly_simpler<P: Problem>() {
    let mut steps = 0;
    for case in random_cases::<P>(Limits::Judge, 150) {
        for Random(step) in Random::<P>(case.clone()).shrink().take(100) {
            assert!((step.size(), &step) < (case.size(), &case));
            assert!(step.within_judge_limits(&step.table()));
            assert_eq!(dpcheck::parse::<P>(step.to_string().as_bytes()).unwrap(), step);
            steps += 1;
        }
    }
    assert!(steps > 1000);
}

/// False on purpose.
fn has_few_paths(case: &impl Problem) -> bool {
    case.table()[0] < 30.into()
}

#[test]
fn proptests_own_loop_reaches_the_minimum() {
    let outcome =
        TestRunner::deterministic().run(&dpcheck::strategy::<LetterBoard>(Limits::Judge), |case| {
            if has_few_paths(&case) { Ok(()) } else { Err(TestCaseError::fail("too many")) }
        });
    let Err(TestError::Fail(_, smallest)) = outcome else { panic!("it passed") };
    assert_eq!(smallest, case("1 4 3/AAAA/AAA"));
}

#[test]
fn quickchecks_own_loop_reaches_the_minimum() {
    thread_local!(static LAST: RefCell<Option<StoneBridges>> = const { RefCell::new(None) });
    fn property(Random(case): Random<StoneBridges>) -> bool {
        has_few_paths(&case) || (LAST.set(Some(case)), false).1
    }
    let mut search = QuickCheck::new().rng(Gen::from_size_and_seed(100, 0)).tests(10_000);
    assert!(search.quicktest(property as fn(_) -> _).is_err());
    assert_eq!(LAST.take(), Some(case("GG/GGGGGG/GGGGGG")));
}

#[test]
fn shrinking_does_not_slip_to_another_kind_of_failure() {
    let folder = tempfile::tempdir().unwrap();
    let report = failure_of(|| {
        Test::new().regressions(folder.path()).check(|case: &StoneBridges| {
            assert!(case.size() > 6, "a second bug, on smaller cases");
            -1
        });
    });
    assert!(report.contains("wrong answer") && report.contains("to 7."), "{report}");
    assert!(!report.contains("No smaller case fails"), "{report}");
}
