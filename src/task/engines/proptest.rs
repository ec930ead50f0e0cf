//! Cases from proptest's choices.

use std::iter;

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::{Config, RngAlgorithm, RngSeed, TestRunner};

use super::generate::generate;
use crate::task::{Case, CaseSpace, Limits};

pub fn case(space: &dyn CaseSpace, runner: &mut TestRunner, limits: Limits) -> Case {
    let mut up_to = |max: usize| (0..=max).new_tree(runner).expect("no range is empty").current();
    generate(space, limits, Some(up_to(usize::MAX) as u64), &mut up_to)
}

pub fn cases(space: &dyn CaseSpace, seed: u64, limits: Limits) -> impl Iterator<Item = Case> {
    let (rng_algorithm, rng_seed) = (RngAlgorithm::XorShift, RngSeed::Fixed(seed));
    let mut runner = TestRunner::new(Config { rng_algorithm, rng_seed, ..Config::default() });
    iter::repeat_with(move || case(space, &mut runner, limits))
}
