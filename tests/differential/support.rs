//! Seeds, and what happens when a property fails.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::{env, thread};

use dpcheck::{Answer, Fault, Problem, Steps, Test};
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use quickcheck::Gen;

fn seed() -> u64 {
    env::var("DPCHECK_SEED").map_or(0, |seed| seed.parse().unwrap())
}

/// A failure is saved as an input and not as proptest's seed, which would mean another case once a
/// strategy changed. It is shrunk by dpcheck, since `prop_flat_map` leaves a grid far from minimal.
pub fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(seed());
    let usual = ProptestConfig::with_cases(cases);
    ProptestConfig { rng_seed, failure_persistence: None, max_shrink_iters: 0, ..usual }
}

/// Like `T`, but from a seeded generator: `quickcheck!` has no way to be given one.
#[derive(Clone, Debug)]
pub struct Seeded<T>(pub T);

impl<T: quickcheck::Arbitrary> quickcheck::Arbitrary for Seeded<T> {
    fn arbitrary(_: &mut Gen) -> Self {
        thread_local!(static SOURCE: RefCell<Gen> = Gen::from_size_and_seed(8, seed()).into());
        Self(SOURCE.with_borrow_mut(T::arbitrary))
    }
}

/// A number from 1 to `most`.
pub fn up_to(source: &mut Gen, most: usize) -> usize {
    *source.choose(&Vec::from_iter(1..=most)).unwrap()
}

/// A case from lines of the judge's format.
pub fn parse<P: Problem>(lines: impl IntoIterator<Item = impl AsRef<[u8]>>) -> P {
    let text: Vec<u8> =
        lines.into_iter().flat_map(|line| [line.as_ref(), b"\n"].concat()).collect();
    dpcheck::parse(&text[..]).unwrap()
}

/// `None` if there are too many paths to walk.
pub fn naive(case: &impl Problem) -> Option<Answer> {
    case.naive(&mut Steps::new(100_000)).ok()
}

/// Runs a comparison of the solvers on `case`, and returns their answer. If it fails or panics, the
/// error is dpcheck's report.
pub fn reporting<P: Problem>(
    case: &P,
    compare: impl FnOnce() -> Result<Answer, TestCaseError>,
) -> Result<Answer, TestCaseError> {
    let injected = env::var("DPCHECK_INJECT").unwrap_or_default();
    let mut faults = P::FAULTS.iter().filter(|fault| fault.name == injected);
    match panic::catch_unwind(AssertUnwindSafe(compare)) {
        Ok(Ok(answer)) if !faults.any(|fault| catches(case, &answer, fault)) => Ok(answer),
        _ => Err(TestCaseError::fail(report(case))),
    }
}

/// Shrinks and saves the case, and says how to replay it.
pub fn report<P: Problem>(case: &P) -> String {
    if let Some(finding) = Test::new().investigate(case.clone()) {
        let inject = env::var("DPCHECK_INJECT").map(|fault| format!(" --inject {fault}"));
        let (inject, path) = (inject.unwrap_or_default(), finding.path().unwrap().display());
        return format!("\n{finding}\nReplay: cargo run -- replay{inject} {path}\n");
    }
    // Only this test knows what is wrong with the case, so only it can replay it.
    let test = thread::current().name().unwrap().to_string();
    let path = format!("regressions/{}/{}.in", P::NAME, test.rsplit(':').next().unwrap());
    std::fs::write(&path, case.to_string()).unwrap();
    format!(
        "\nThe solvers agree and obey the laws, but not this property.\nSaved as {path}\n\
         Replay: DPCHECK_SEED={} cargo test {test}\n",
        seed()
    )
}

/// For a quickcheck law about two cases, whose solvers must agree on both.
pub fn law<P: Problem>(
    agreed: fn(&P) -> Result<Answer, TestCaseError>,
    [case, other]: [P; 2],
    holds: impl Fn(&Answer, &Answer) -> bool,
) -> bool {
    let failure = match agreed(&case).and_then(|answer| Ok((answer, agreed(&other)?))) {
        Ok((answer, other)) if holds(&answer, &other) => return true,
        Ok(_) => report(&case),
        Err(disagreement) => disagreement.to_string(),
    };
    // quickcheck would print a panic's message a second time, escaped.
    eprintln!("{failure}");
    false
}

fn catches<P: Problem>(case: &P, answer: &Answer, fault: &Fault<P>) -> bool {
    let printed = || panic::catch_unwind(AssertUnwindSafe(|| (fault.run)(case)));
    case.within_judge_limits(answer)
        && !matches!(printed(), Ok(Ok(printed)) if Answer::from(&*printed) == *answer)
}

/// The known faults that pass every case that these strategies give under `config`.
pub fn uncaught_faults<P: Problem>(
    config: &ProptestConfig,
    strategies: &[BoxedStrategy<P>],
) -> Vec<&'static str> {
    let uncaught = RefCell::new(Vec::from_iter(P::FAULTS));
    for strategy in strategies {
        let config = ProptestConfig { rng_seed: RngSeed::Fixed(0), ..config.clone() };
        let ran = TestRunner::new(config).run(strategy, |case| {
            let answer = case.memo();
            uncaught.borrow_mut().retain(|fault| !catches(&case, &answer, fault));
            Ok(())
        });
        ran.unwrap();
    }
    uncaught.into_inner().iter().map(|fault| fault.name).collect()
}
