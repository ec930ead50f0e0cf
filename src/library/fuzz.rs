//! The bodies of the fuzz targets.

use std::any::type_name;
use std::fmt;
use std::hash::BuildHasher;
use std::marker::PhantomData;

use arbitrary::{Arbitrary, Unstructured};
use fastrand::Rng;
use fnv::FnvBuildHasher;

use super::injected::{INJECTED, injected_fault};
use super::replay_advice::advice;
use crate::coded::{self, Problem, Space};
use crate::harness::examine::Examiner;
use crate::harness::jobs::replay::round_trip;
use crate::report::counterexample::headline;
use crate::task::engines::arbitrary::decode;
use crate::task::{Case, Effort, KnownFault, LAWS_EVERY, Limits, Ruling, Solution, Task, Trial};

/// The input of a differential fuzz target. `cargo fuzz fmt` shows it in the judge's format.
///
/// A whole target is `fuzz_target!(|case: FuzzCase<LetterBoard>| case.cross_check());`.
pub struct FuzzCase<P> {
    case: Case,
    problem: PhantomData<P>,
}

impl<P: Problem> FuzzCase<P> {
    fn decode(bytes: &mut Unstructured) -> Self {
        Self { case: decode(&Space::<P>::NEW, bytes, Limits::Solver), problem: PhantomData }
    }

    /// Cross-checks the solvers. The variable `DPCHECK_INJECT` names a known fault to hold to their
    /// answer as well.
    ///
    /// # Panics
    ///
    /// On a finding, with the case in the judge's format.
    pub fn cross_check(self) {
        let task = &match *INJECTED {
            Some(_) => coded::task::<P>(),
            None => coded::task_without_faults::<P>(),
        };
        let is_built_in = type_name::<P>().starts_with("dpcheck::");
        cross_check(task, self.case, injected_fault(task), is_built_in);
    }
}

/// Panics on a finding.
pub(super) fn cross_check(task: &Task, case: Case, fault: Option<&KnownFault>, is_built_in: bool) {
    let solution = fault.map(|fault| &*fault.solution as &dyn Solution);
    let lot = Rng::with_seed(FnvBuildHasher::default().hash_one(&case)).usize(..LAWS_EVERY);
    let trial = Trial::new(case, Effort::QUICK.with_laws(lot == 0));
    let examined = Examiner::new(task, Limits::Solver).examine(&trial, solution);
    if let Ruling::Broken(failure) = examined.expect("no program is run") {
        panic!(
            "{}\n\n{}\nexpected: {:?}\nactual:   {:?}\n\n{}\n",
            headline(&task.name, &failure, &failure.reason),
            failure.case,
            failure.expected,
            failure.actual,
            advice(task, is_built_in, fault.map(|fault| fault.name)),
        );
    }
}

impl<'a, P: Problem> Arbitrary<'a> for FuzzCase<P> {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> arbitrary::Result<Self> {
        Ok(Self::decode(bytes))
    }
}

impl<P> fmt::Debug for FuzzCase<P> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.case.to_string().trim_end())
    }
}

/// Decodes a [`FuzzCase`] and [cross-checks](FuzzCase::cross_check) it.
///
/// ```
/// // In a fuzz target: fuzz_target!(|bytes: &[u8]| dpcheck::fuzz::<LetterBoard>(bytes));
/// dpcheck::fuzz::<dpcheck::problems::LetterBoard>(b"any bytes describe a case");
/// ```
///
/// # Panics
///
/// On a finding.
pub fn fuzz<P: Problem>(bytes: &[u8]) {
    FuzzCase::<P>::decode(&mut Unstructured::new(bytes)).cross_check();
}

/// The body of a parser fuzz target: raw bytes never panic, and whatever parses prints and parses
/// back to itself.
///
/// # Panics
///
/// On a finding.
pub fn fuzz_parser<P: Problem>(bytes: &[u8]) {
    if let Err(finding) = round_trip(&Space::<P>::NEW, bytes) {
        panic!("the {} parser {finding}\non the input \"{}\"", P::NAME, bytes.escape_ascii());
    }
}
