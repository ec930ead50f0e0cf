//! The bodies of the fuzz targets.

use std::env;
use std::sync::LazyLock;

use super::counterexample::Origin;
use super::engines::decode;
use super::examine::{Entry, Examiner};
use super::fingerprint;
use super::oracle::Effort;
use super::panics::catch;
use super::replay::{Replayed, outcome};
use super::subject::Subject;
use crate::problem::{self, Fault, Limits, Problem};

static INJECTED: LazyLock<Option<String>> =
    LazyLock::new(|| env::var("DPCHECK_INJECT").ok().filter(|name| !name.is_empty()));

/// One input in this many gets the laws too. Replaying an artifact always checks them.
const LAWS_EVERY: u64 = 64;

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
    let fault = INJECTED.as_deref().map(Fault::<P>::named).transpose();
    let fault = fault.unwrap_or_else(|error| panic!("DPCHECK_INJECT: {error}"));
    let effort = Effort::QUICK.with_laws(fingerprint(bytes).is_multiple_of(LAWS_EVERY));
    let examiner =
        Examiner { subject: fault.map(|fault| fault as &dyn Subject<P>), limits: Limits::Solver };
    let (entry, origin) =
        (Entry::new(decode(bytes, Limits::Solver), effort), Origin::Described(String::new()));
    let replayed = outcome(entry, origin, &examiner, |found| Ok(found.unshrunk()));
    if let Replayed::Failed(report) = replayed.expect("no program is run") {
        let inject = fault.map(|fault| format!(" --inject {}", fault.name)).unwrap_or_default();
        panic!(
            "{}: {}\n\n{}\nexpected: {:?}\nactual:   {:?}\n\n\
             To shrink and save it: dpcheck replay{inject} fuzz/artifacts/{0}\n",
            P::NAME,
            report.headline(),
            report.input,
            report.failure.expected,
            report.failure.actual,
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
    if let Err(finding) = round_trip::<P>(bytes) {
        panic!("{finding}\non the input \"{}\"", bytes.escape_ascii());
    }
}

pub(super) fn round_trip<P: Problem>(bytes: &[u8]) -> Result<(), String> {
    let outcome = catch(|| {
        let Ok(case) = problem::parse::<P>(bytes) else { return Ok(()) };
        match problem::parse::<P>(case.to_string().as_bytes()) {
            Ok(again) if again == case => Ok(()),
            again => Err(format!("read {case:?}, but its printed form gave {again:?}")),
        }
    });
    outcome.flatten().map_err(|what| format!("the {} parser {what}", P::NAME))
}
