//! A set of tests within the judge's limits that covers every edge case and catches every fault.

mod files;

use std::collections::HashSet;
use std::fs;
use std::iter;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::error::{Error, Result};
use crate::harness::examine::{Examined, Examiner, Trial};
use crate::harness::search::{Answered, Evidence, Given, Settings, Stage, search};
use crate::harness::{Origin, store};
use crate::task::engines::Engine;
use crate::task::{Case, Effort, FixedCase, FixedKind, Limits, Solution, Task};

const DEFAULT_TESTS: usize = 50;
const MIN_RANDOM_TESTS: usize = 5;
/// Most generated cases are tiny, so each random test is the largest of up to this many.
const MAX_DRAWS_PER_TEST: usize = 8;
/// So many of the random tests are large, where the generator's own seldom are.
const LARGE_ONE_IN: u64 = 5;
const MAX_LARGE: usize = 10;
/// A problem may have few distinct cases, so picking gives up after this many tries for each test.
const MAX_TRIES_PER_TEST: usize = 100;
/// How many random cases may be tried on the faults that the others miss.
const MAX_HUNTED: u64 = 100_000;

pub struct TestSet {
    /// Smallest first.
    pub tests: Vec<Test>,
    pub evidence: Evidence,
}

pub struct Test {
    pub name: String,
    pub is_saved: bool,
    is_sample: bool,
    input: String,
    output: String,
}

/// The fixed cases, those saved under `regressions`, `random` more, and one for each fault that
/// those miss. By default there are enough random ones to make about 50.
pub fn build(
    task: &Task,
    seed: u64,
    random: Option<usize>,
    regressions: Option<&Path>,
) -> Result<TestSet> {
    task.space.learn_from(&[]);
    task.oracle.prepare(&|| false)?;
    let (samples, others) =
        task.space.fixed_cases().into_iter().partition(|it| it.kind == FixedKind::Sample);
    let saved = regressions.map(|folder| saved(task, folder)).transpose()?.unwrap_or_default();
    let saved_cases: HashSet<_> = saved.iter().map(|it| it.case.clone()).collect();
    let fixed = [samples, saved, others, task.space.slow_cases()]
        .concat()
        .into_iter()
        .unique_by(|fixed| fixed.case.clone());
    let mut cases = Vec::from_iter(fixed.filter(|it| task.space.is_within_judge_limits(&it.case)));
    let random = random.unwrap_or(DEFAULT_TESTS.saturating_sub(cases.len()).max(MIN_RANDOM_TESTS));
    cases.extend(pick_random(task, seed, random, &cases));

    let mut evidence = answer(task, &cases)?;
    if !evidence.uncaught_faults.is_empty() {
        cases.extend(hunt(task, seed, &evidence.uncaught_faults)?);
        evidence = answer(task, &cases)?;
    }

    if evidence.answered.is_empty() {
        return Err(Error::Other(
            "no case has a trusted answer, so there is nothing to write. Name a reference".into(),
        ));
    }
    let digits = evidence.answered.len().to_string().len();
    let smallest_first = evidence.answered.iter().sorted_by_key(|test| test.case.size());
    let tests = (1..).zip(smallest_first).map(|(number, Answered { origin, case, answer })| Test {
        name: format!("{number:0digits$}-{}", portable(name(origin))),
        is_saved: saved_cases.contains(case),
        is_sample: matches!(origin, Origin::Fixed { kind: FixedKind::Sample, .. }),
        input: case.to_string(),
        output: format!("{answer}\n"),
    });
    Ok(TestSet { tests: tests.collect(), evidence })
}

fn saved(task: &Task, regressions: &Path) -> Result<Vec<FixedCase>> {
    fs::metadata(regressions).map_err(|error| Error::at(regressions, error))?;
    let load = |path: &PathBuf| {
        let Trial { case, given, .. } = store::load(task, path)?;
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        Ok(FixedCase { given, ..named(format!("saved-{stem}"), case) })
    };
    store::saved_files(task, regressions)?.cases.iter().map(load).collect()
}

/// With only the letters that every judge allows in a file's name.
fn portable(name: &str) -> String {
    name.replace(|letter: char| !letter.is_ascii_alphanumeric() && !"_-".contains(letter), "_")
}

fn named(name: String, case: Case) -> FixedCase {
    FixedCase { kind: FixedKind::Edge, name, case, given: None }
}

fn name(origin: &Origin) -> &str {
    if let Origin::Fixed { name, .. } = origin { name } else { "random" }
}

/// A reference may be too slow for it. If the oracle fails, that shows when all are answered.
fn is_answered(task: &Task, case: &Case) -> bool {
    let (examiner, trial) =
        (Examiner { task, limits: Limits::Judge }, Trial::new(case.clone(), Effort::QUICK));
    task.oracle.references().is_none_or(|references| references == 0)
        || !matches!(
            examiner.consult(&trial, &|| false),
            Ok(Examined::Passed(None) | Examined::Invalid)
        )
}

fn pick_random(task: &Task, seed: u64, wanted: usize, besides: &[FixedCase]) -> Vec<FixedCase> {
    let mut seen: HashSet<_> = besides.iter().map(|fixed| fixed.case.clone()).collect();
    let large = (0..wanted as u64 / LARGE_ONE_IN)
        .filter_map(|number| task.space.large_case(seed ^ number << 32));
    let mut stream = Engine::Proptest.cases(&*task.space, seed, Limits::Judge);
    let draws = (1..=MAX_DRAWS_PER_TEST).cycle().take(wanted.saturating_mul(MAX_TRIES_PER_TEST));
    let picks = draws.filter_map(|draws| {
        stream.by_ref().take(draws).sorted_by_key(Case::size).rfind(|case| is_answered(task, case))
    });
    let fresh = large
        .take(MAX_LARGE)
        .filter(|case| is_answered(task, case))
        .chain(picks)
        .filter(|case| seen.insert(case.clone()))
        .take(wanted);
    (1..).zip(fresh).map(|(number, case)| named(format!("random-{number}"), case)).collect()
}

/// The oracle's answer to each case, and what they cover and catch.
fn answer(task: &Task, cases: &[FixedCase]) -> Result<Evidence> {
    // What is written down must not depend on a warm runner.
    let given = cases.iter().cloned().map(Given::fixed).map(Given::cold).collect();
    let settings = Settings { count_faults: true, ..Settings::new(Limits::Judge) };
    let searched = search(task, &[], vec![Stage::Fixed(given)], &settings)?;
    match searched.oracle_failure {
        None => Ok(searched.evidence),
        Some(found) => Err(Error::Other(format!(
            "{} on {}. Run `verify` to see how",
            found.failure.reason,
            name(&found.origin)
        ))),
    }
}

/// A random case for each of these faults that one catches.
fn hunt(task: &Task, seed: u64, faults: &[&str]) -> Result<Vec<FixedCase>> {
    let known = faults.iter().filter_map(|name| task.fault(name));
    let solutions = known.map(|fault| &*fault.solution as &dyn Solution).collect_vec();
    let engines = vec![Engine::Proptest];
    let stage = Stage::Random { engines, seed, numbers: 0..MAX_HUNTED, time: None };
    // Under the judge's limits a timeout ends the search early, at a point that varies by thread.
    let settings = Settings { jobs: 1, ..Settings::new(Limits::Judge) };
    let found = search(task, &solutions, vec![stage], &settings)?.failures;
    let catching = iter::zip(faults, found)
        .filter_map(|(fault, found)| Some(named(format!("catches-{fault}"), found?.failure.case)));
    Ok(catching.unique_by(|fixed| fixed.case.clone()).collect())
}
