//! From a failure as it was found to the counterexample that is reported.

use std::path::Path;

use super::examine::Examiner;
use super::schedule::time_for_each;
use super::search::Settings;
use super::shrink::{Shrunk, shrink};
use super::{Counterexample, Found, Saved, store};
use crate::error::{Error, Result};
use crate::panics::catch;
use crate::parallel::map_in_parallel;
use crate::task::{
    Answer, Culprit, Deadline, Detail, Effort, Failure, Limits, Origin, Ruling, Solution, Task,
    Trial, Verdict, is_interrupted,
};
use crate::text::{Frame, block};

/// Larger cases are not drawn in a report.
const MAX_SIZE_DRAWN: usize = 60;

/// Concludes the failures of one search.
pub struct Concluder<'a> {
    pub task: &'a Task,
    pub solutions: &'a [&'a dyn Solution],
    pub settings: &'a Settings<'a>,
    /// Failures are shrunk and saved there. Without it they are reported as they are.
    pub regressions: Option<&'a Path>,
    /// For shrinking them all.
    pub deadline: Deadline,
    /// How many the search had, for showing progress.
    pub cases: u64,
}

impl Concluder<'_> {
    pub fn one(
        &self,
        mut found: Found,
        solution: Option<&dyn Solution>,
        deadline: Deadline,
    ) -> Result<Counterexample> {
        let examiner = Examiner { task: self.task, limits: self.settings.limits, deadline };
        let Some(regressions) = self.regressions else {
            if rests_on_an_answer(&found.failure)
                && let Some(surer) = last_look(&mut found.failure, examiner)?
            {
                found.failure = surer;
            }
            return as_found(self.task, found);
        };
        (self.settings.progress)("shrinking", self.cases);
        shrink_and_save(found, examiner, solution, regressions)
    }

    /// By solution. Timeouts come last and one at a time, since other runs could slow them.
    pub fn all(&self, failures: Vec<Option<Found>>) -> Result<Vec<Option<Counterexample>>> {
        let mut concluded = vec![None; failures.len()];
        let failures =
            failures.into_iter().enumerate().filter_map(|(at, found)| Some((at, found?)));
        let (timeouts, others): (Vec<_>, _) =
            failures.partition(|(_, found)| found.failure.verdict == Verdict::TimeLimit);
        let jobs = self.settings.jobs;
        let time = time_for_each(self.deadline, others.len() + timeouts.len() * jobs, jobs);
        let conclude = |(at, found): (usize, _)| {
            (at, self.one(found, Some(self.solutions[at]), Deadline::after(time)))
        };
        for (jobs, failures) in [(jobs, others), (1, timeouts)] {
            for (at, counterexample) in
                map_in_parallel(jobs.min(failures.len()), failures, conclude)
            {
                concluded[at] = Some(counterexample?);
            }
        }
        Ok(concluded)
    }
}

/// Reports the case as it is.
pub fn as_found(task: &Task, Found { failure, origin, .. }: Found) -> Result<Counterexample> {
    let mut saved = Saved::NotAsked;
    if let Origin::Saved(path) = &origin {
        if failure.culprit == Culprit::DamagedAnswer {
            return Err(Error::at(&store::answer_path(path), failure.reason));
        }
        saved = Saved::Already(path.clone());
    }
    let picture = catch(|| picture(task, &failure)).unwrap_or(None);
    let summary = catch(|| task.space.summary(&failure.case)).unwrap_or(None);
    let (problem, found_size) = (task.name.clone(), failure.case.size());
    Ok(Counterexample {
        problem,
        failure,
        origin,
        found_size,
        minimal: None,
        shrinking_cut_off: None,
        saved,
        picture,
        summary,
    })
}

/// Only a miscount is explained by a drawing, and only by that of its own test.
fn picture(task: &Task, failure: &Failure) -> Option<String> {
    let tokens = |text| str::split_ascii_whitespace(text).collect::<Vec<_>>();
    let (wanted, printed, at) =
        (tokens(&failure.expected), tokens(&failure.actual), failure.wrong_token?);
    let is_like = |token: &str| token.parse::<i128>().is_ok() == wanted[at].parse::<i128>().is_ok();
    if printed.len() != wanted.len() || !is_like(printed[at]) {
        return None;
    }
    let parts = task.space.parts(&failure.case);
    let case = if parts.len() == wanted.len() { &parts[at] } else { &failure.case };
    task.space.picture(Some(case).filter(|it| it.size() <= MAX_SIZE_DRAWN)?, Detail::Paths)
}

/// Shrinks the case, and saves it under `regressions`. `solution` is the one that was under test.
pub fn shrink_and_save(
    found: Found,
    mut examiner: Examiner,
    solution: Option<&dyn Solution>,
    regressions: &Path,
) -> Result<Counterexample> {
    let task = examiner.task;
    // No other case has that given answer to disagree with.
    if matches!(found.failure.culprit, Culprit::GivenAnswer | Culprit::DamagedAnswer) {
        return as_found(task, found);
    }
    let solution = solution.filter(|_| found.failure.culprit == Culprit::Solution);
    if solution.is_some() {
        // A solution is given nothing beyond the judge's limits, so those cases need no solving.
        examiner.limits = Limits::Judge;
    }
    let Found { failure, origin, cleared } = found;
    let original = failure.case.clone();
    let shrink_and_confirm = || {
        let mut shrunk = shrink(failure.clone(), examiner, solution, Some(cleared))?;
        last_look(&mut shrunk.failure, examiner).map(|surer| (shrunk, surer))
    };
    let (Shrunk { mut failure, mut minimal, cut_off }, surer) = match shrink_and_confirm() {
        // If a warm run of the reference misled the shrinker, the reference is cold from now on.
        Err(Error::ChangingAnswer { .. }) => shrink_and_confirm()?,
        shrunk => shrunk?,
    };
    if let Some(surer) = surer {
        minimal = minimal.filter(|_| surer.culprit == failure.culprit);
        failure = surer;
    }

    let is_saved_already = matches!(origin, Origin::Saved(_)) && failure.case == original;
    let mut counterexample = as_found(task, Found { failure, origin, cleared })?;
    if !is_saved_already {
        counterexample.saved = save(task, &counterexample.failure, solution, regressions);
    }
    let found_size = original.size();
    Ok(Counterexample { found_size, minimal, shrinking_cut_off: cut_off, ..counterexample })
}

fn rests_on_an_answer(failure: &Failure) -> bool {
    failure.culprit == Culprit::Solution && failure.verdict == Verdict::WrongAnswer
}

/// Before a failure is reported, the naive solver gets its full budget, and references start afresh.
/// Returns the oracle's own failure on the case, if it has one.
fn last_look(failure: &mut Failure, examiner: Examiner) -> Result<Option<Box<Failure>>> {
    let laws = matches!(failure.culprit, Culprit::Law(_));
    let effort = Effort { laws, insistent: failure.needs_answers(), ..Effort::DECISIVE };
    let trial = Trial::new(failure.case.clone(), effort).cold();
    match (Examiner { deadline: Deadline::NEVER, ..examiner }).consult(&trial) {
        _ if is_interrupted() => {}
        Ok(Ruling::Broken(surer)) => return Ok(Some(surer)),
        Ok(Ruling::Known(known)) => {
            refuse_a_changing_answer(examiner.task, failure, &known.answer)?
        }
        Ok(Ruling::Unknown) => failure.is_unconfirmed = rests_on_an_answer(failure),
        Ok(Ruling::Invalid(_)) => {}
        Err(error) => return Err(error),
    }
    Ok(None)
}

/// If the oracle now accepts what it had found wrong, the verdict would be a false alarm.
fn refuse_a_changing_answer(task: &Task, failure: &Failure, now: &Answer) -> Result<()> {
    let Failure { case, trusted, actual, .. } = failure;
    if rests_on_an_answer(failure)
        && trusted.as_ref() != Some(now)
        && task.checker.objection(case, now, actual)?.is_none()
    {
        let input = block(&case.to_string(), Frame { lines: 14, width: 74 });
        return Err(Error::ChangingAnswer { input });
    }
    Ok(())
}

fn save(task: &Task, failure: &Failure, solution: Option<&dyn Solution>, folder: &Path) -> Saved {
    let name = match solution.and_then(Solution::name) {
        Some(name) => store::Name::Chosen(name),
        None => store::Name::Hashed(failure.verdict.name()),
    };
    match store::save(&folder.join(&task.name), name, &failure.case, failure.trusted.as_ref()) {
        Ok(path) => Saved::At(path),
        Err(error) => Saved::Failed { cause: error.to_string() },
    }
}
