//! The bodies of the fuzz targets.

use std::any::type_name;
use std::env;
use std::sync::LazyLock;

use arbitrary::Unstructured;

use super::replay_advice::advice;
use crate::fingerprint::fingerprint;
use crate::harness::engines::arbitrary::decode;
use crate::harness::examine::{Examined, Examiner, Trial};
use crate::harness::jobs::replay::round_trip;
use crate::harness::search::LAWS_EVERY;
use crate::problem::{self, Problem, Space};
use crate::report::counterexample::headline;
use crate::task::{Effort, Limits, Solution};

static INJECTED: LazyLock<Option<String>> =
    LazyLock::new(|| env::var("DPCHECK_INJECT").ok().filter(|name| !name.is_empty()));

/// The body of a differential fuzz target: decodes a case and cross-checks the three solvers.
///
/// The variable `DPCHECK_INJECT` names a known fault to hold to their answer as well.
///
/// ```
/// // In a fuzz target: fuzz_target!(|bytes: &[u8]| dpcheck::fuzz::<LetterBoard>(bytes));
/// dpcheck::fuzz::<dpcheck::problems::LetterBoard>(b"any bytes describe a case");
/// ```
///
/// # Panics
///
/// On a finding, with the case in the judge's format.
pub fn fuzz<P: Problem>(bytes: &[u8]) {
    let task = &problem::task::<P>();
    let fault = INJECTED.as_deref().map(|name| {
        let unknown =
            || panic!("DPCHECK_INJECT: there is no fault {name:?}\n{}", task.list_faults());
        task.fault(name).unwrap_or_else(unknown)
    });
    let case = decode(&*task.space, &mut Unstructured::new(bytes), Limits::Solver);
    let laws = fingerprint(bytes).is_multiple_of(LAWS_EVERY as u64);
    let trial = Trial::new(case, Effort::QUICK.with_laws(laws));
    let solution = fault.map(|fault| &*fault.solution as &dyn Solution);
    let examined = Examiner { task, limits: Limits::Solver }.examine(&trial, solution, &|| false);
    if let Examined::Failed(failure) = examined.expect("no program is run") {
        let is_built_in = type_name::<P>().starts_with("dpcheck::");
        panic!(
            "{}\n\n{}\nexpected: {:?}\nactual:   {:?}\n\n{}\n",
            headline(P::NAME, &failure),
            failure.case,
            failure.expected,
            failure.actual,
            advice(P::NAME, is_built_in, fault.map(|fault| fault.name)),
        );
    }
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
