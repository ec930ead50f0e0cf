//! A problem's cases for proptest.

use std::sync::Arc;
use std::{fmt, mem};

use proptest::strategy::{NewTree, Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use super::candidates::Candidates;
use crate::coded::{Problem, Space};
use crate::task::engines;
use crate::task::{Case, CaseSpace, Limits};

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
    let cases = CaseStrategy { space: Arc::new(Space::<P>::NEW), limits };
    cases.prop_map(|case| case.value::<P>().clone())
}

#[derive(Clone)]
pub struct CaseStrategy {
    pub space: Arc<dyn CaseSpace>,
    pub limits: Limits,
}

impl fmt::Debug for CaseStrategy {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "cases within {:?} limits", self.limits)
    }
}

impl Strategy for CaseStrategy {
    type Tree = Tree;
    type Value = Case;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let failing = engines::proptest::case(&*self.space, runner, self.limits);
        Ok(Tree { strategy: self.clone(), failing, candidates: None, trying: None })
    }
}

/// Proptest calls `simplify` after a failure and `complicate` after a pass.
pub struct Tree {
    strategy: CaseStrategy,
    failing: Case,
    candidates: Option<Candidates>,
    trying: Option<Case>,
}

impl ValueTree for Tree {
    type Value = Case;

    fn current(&self) -> Case {
        self.trying.as_ref().unwrap_or(&self.failing).clone()
    }

    fn simplify(&mut self) -> bool {
        if let Some(simpler) = self.trying.take() {
            (self.failing, self.candidates) = (simpler, None);
        }
        let CaseStrategy { space, limits } = &self.strategy;
        let fresh = || Candidates::new(space.clone(), self.failing.clone(), *limits);
        self.trying = self.candidates.get_or_insert_with(fresh).next();
        self.trying.is_some()
    }

    fn complicate(&mut self) -> bool {
        let next = self.candidates.as_mut().and_then(Candidates::next);
        mem::replace(&mut self.trying, next).is_some()
    }
}
