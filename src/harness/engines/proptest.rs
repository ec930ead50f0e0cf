//! Cases from proptest.

use std::marker::PhantomData;
use std::{iter, mem};

use proptest::strategy::{NewTree, Strategy, ValueTree};
use proptest::test_runner::{Config, RngAlgorithm, RngSeed, TestRunner};

use crate::harness::shrink::Candidates;
use crate::problem::{Limits, Problem};

/// A proptest strategy for a problem's cases. It shrinks with [`Problem::simpler`].
///
/// ```
/// use dpcheck::{Limits, Problem, problems::LetterBoard};
///
/// proptest::proptest!(|(case in dpcheck::strategy::<LetterBoard>(Limits::Judge))| {
///     assert_eq!(case.memo(), case.table());
/// });
/// ```
pub fn strategy<P: Problem>(limits: Limits) -> impl Strategy<Value = P> + Clone {
    Cases { limits, problem: PhantomData }
}

pub fn cases<P: Problem>(seed: u64, limits: Limits) -> impl Iterator<Item = P> {
    let (rng_algorithm, rng_seed) = (RngAlgorithm::XorShift, RngSeed::Fixed(seed));
    let mut runner = TestRunner::new(Config { rng_algorithm, rng_seed, ..Config::default() });
    let cases = Cases { limits, problem: PhantomData };
    iter::from_fn(move || cases.new_tree(&mut runner).ok().map(|tree: Tree<P>| tree.failing))
}

#[derive(Clone, Debug)]
struct Cases<P> {
    limits: Limits,
    problem: PhantomData<P>,
}

impl<P: Problem> Strategy for Cases<P> {
    type Tree = Tree<P>;
    type Value = P;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let mut up_to =
            |max: usize| (0..=max).new_tree(runner).expect("no range is empty").current();
        let failing = super::generate(up_to(usize::MAX) as u64, self.limits, up_to);
        Ok(Tree { limits: self.limits, failing, candidates: None, trying: None })
    }
}

/// Proptest calls `simplify` after a failure and `complicate` after a pass.
struct Tree<P> {
    limits: Limits,
    failing: P,
    candidates: Option<Candidates<P>>,
    trying: Option<P>,
}

impl<P: Problem> ValueTree for Tree<P> {
    type Value = P;

    fn current(&self) -> P {
        self.trying.as_ref().unwrap_or(&self.failing).clone()
    }

    fn simplify(&mut self) -> bool {
        if let Some(simpler) = self.trying.take() {
            (self.failing, self.candidates) = (simpler, None);
        }
        let fresh = || Candidates::new(self.failing.clone(), self.limits);
        self.trying = self.candidates.get_or_insert_with(fresh).next();
        self.trying.is_some()
    }

    fn complicate(&mut self) -> bool {
        let next = self.candidates.as_mut().and_then(Candidates::next);
        mem::replace(&mut self.trying, next).is_some()
    }
}
