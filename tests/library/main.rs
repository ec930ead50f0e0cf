//! The library, through its public API.

mod answers;
mod broken_solvers;
mod engines;
mod fixed_cases;
mod fuzzing;
mod input;
mod reports;
mod shrinking;
mod solvers;

use dpcheck::Problem;

/// A case from its text, with `/` for line breaks.
fn case<P: Problem>(text: &str) -> P {
    dpcheck::parse(text.replace('/', "\n").as_bytes()).unwrap()
}

/// The message of a test that must fail.
fn failure_of(test: impl FnOnce()) -> String {
    let payload =
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(test)).expect_err("it passed");
    *payload.downcast().unwrap()
}

/// `count` seeded cases from the proptest strategy.
fn random_cases<P: Problem>(limits: dpcheck::Limits, count: usize) -> Vec<P> {
    use proptest::strategy::{Strategy, ValueTree};
    let (strategy, mut runner) =
        (dpcheck::strategy::<P>(limits), proptest::test_runner::TestRunner::deterministic());
    (0..count).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect()
}

/// Makes each generic function a test for each problem.
macro_rules! for_each_problem {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            use dpcheck::problems::{LetterBoard, StoneBridges, TorusWords};

            #[test]
            fn letter_board() {
                super::$test::<LetterBoard>();
            }

            #[test]
            fn torus_words() {
                super::$test::<TorusWords>();
            }

            #[test]
            fn stone_bridges() {
                super::$test::<StoneBridges>();
            }
        }
    )*};
}
use for_each_problem;
