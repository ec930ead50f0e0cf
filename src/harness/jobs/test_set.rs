//! A set of tests within the judge's limits that covers every edge case and catches every fault.

mod files;

use std::collections::HashSet;
use std::fs;
use std::iter;
use std::path::Path;

use itertools::Itertools;

use crate::error::{Error, Result, Skipped, bail};
use crate::harness::examine::Examiner;
use crate::harness::search::{Record, Settings, search};
use crate::harness::store::{self, SavedCase, SavedCases};
use crate::task::engines::Engine;
use crate::task::{
    Allotment, Batch, Case, Deadline, Effort, FixedCase, FixedKind, Limits, Origin, Passed, Phase,
    Plan, Ruling, Solution, Task, Trial,
};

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
    pub record: Record,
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
    task.oracle.prepare(Deadline::NEVER)?;
    let [samples, edges, slow] = [FixedKind::Sample, FixedKind::Edge, FixedKind::Slow]
        .map(|kind| task.space.fixed_cases(kind));
    let mut skipped = task.skipped.clone();
    let saved = regressions.map(|folder| saved(task, folder, &mut skipped));
    let saved = saved.transpose()?.unwrap_or_default();
    let saved_cases: HashSet<_> = saved.iter().map(|it| it.case.clone()).collect();
    let fixed =
        [samples, saved, edges, slow].concat().into_iter().unique_by(|fixed| fixed.case.clone());
    let mut cases = Vec::from_iter(fixed.filter(|it| task.space.is_within_judge_limits(&it.case)));
    let random = random.unwrap_or(DEFAULT_TESTS.saturating_sub(cases.len()).max(MIN_RANDOM_TESTS));
    cases.extend(pick_random(task, seed, random, &cases));

    let mut record = answer(task, &cases)?;
    if !record.uncaught_faults.is_empty() {
        cases.extend(hunt(task, seed, &record.uncaught_faults)?);
        record = answer(task, &cases)?;
    }

    record.skipped = skipped;
    record.fixed.retain(|test| test.known.is_some());
    if record.fixed.is_empty() {
        bail!("no case has a trusted answer, so there is nothing to write. Name a reference");
    }
    let digits = record.fixed.len().to_string().len();
    let smallest_first = record.fixed.iter().sorted_by_key(|test| test.case.size());
    let tests =
        (1..).zip(smallest_first).map(|(number, Passed { origin, case, known, .. })| Test {
            name: format!("{number:0digits$}-{}", portable(name(origin))),
            is_saved: saved_cases.contains(case),
            is_sample: matches!(origin, Origin::Fixed { kind: FixedKind::Sample, .. }),
            input: case.to_string(),
            output: known.as_ref().map_or_default(|known| format!("{}\n", known.answer)),
        });
    Ok(TestSet { tests: tests.collect(), record })
}

/// Each without its answer, if that is out of date. The files that go unused are added to `skipped`.
fn saved(task: &Task, regressions: &Path, skipped: &mut Vec<Skipped>) -> Result<Vec<FixedCase>> {
    fs::metadata(regressions).map_err(|error| Error::at(regressions, error))?;
    let (saved, mut cases) = (SavedCases::load(task, regressions)?, Vec::new());
    skipped.extend(saved.skipped);
    for SavedCase { path, trial } in saved.cases {
        let ruling = Examiner::new(task, Limits::Judge).consult(&trial)?;
        let outdated = store::outdated(&path, &trial, &ruling);
        let (stem, given) =
            (path.file_stem().unwrap_or_default(), trial.given.filter(|_| outdated.is_none()));
        cases.push(FixedCase { given, ..named(format!("saved-{}", stem.display()), trial.case) });
        skipped.extend(outdated);
    }
    Ok(cases)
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
    let ruling =
        Examiner::new(task, Limits::Judge).consult(&Trial::new(case.clone(), Effort::QUICK));
    !matches!(ruling, Ok(Ruling::Unknown | Ruling::Invalid(_)))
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
fn answer(task: &Task, cases: &[FixedCase]) -> Result<Record> {
    // What is written down must not depend on a warm runner.
    let batches = cases.iter().map(|it| Batch::one(it.origin(), it.clone().into_trial().cold()));
    let settings = Settings { count_faults: true, ..Settings::new(Limits::Judge) };
    let searched =
        search(task, &[], vec![Phase::new("fixed", Allotment::Unlimited, batches)], &settings)?;
    match searched.oracle_failure {
        None => Ok(searched.record),
        Some(found) => {
            bail!("{} on {}. Run `verify` to see how", found.failure.reason, name(&found.origin))
        }
    }
}

/// A random case for each of these faults that one catches.
fn hunt(task: &Task, seed: u64, faults: &[&str]) -> Result<Vec<FixedCase>> {
    let known = faults.iter().filter_map(|name| task.fault(name));
    let solutions = known.map(|fault| &*fault.solution as &dyn Solution).collect_vec();
    let plan =
        Plan { engines: &[Engine::Proptest], ..Plan::new(seed, Limits::Judge, Some(MAX_HUNTED)) };
    let phase = plan.random_phase(&*task.space, Allotment::Unlimited, plan.all_random());
    // Under the judge's limits a timeout ends the search early, at a point that varies by thread.
    let settings = Settings { jobs: 1, ..Settings::new(Limits::Judge) };
    let found = search(task, &solutions, vec![phase], &settings)?.failures;
    let catching = iter::zip(faults, found)
        .filter_map(|(fault, found)| Some(named(format!("catches-{fault}"), found?.failure.case)));
    Ok(catching.unique_by(|fixed| fixed.case.clone()).collect())
}
