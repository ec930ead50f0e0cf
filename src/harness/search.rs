//! The search that `verify`, `check`, `faults` and `cargo test` share: cheapest cases first.

mod batch;
mod settings;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use batch::Batch;
pub use batch::sizes_within;
pub use settings::{Cleared, Quota, Report, Settings};

use super::counterexample::{Found, Origin};
use super::engines::Engine;
use super::examine::{Entry, Examined, Examiner};
use super::panics::catch;
use super::subject::Subject;
use super::tally::EdgeList;
use super::workers::{Halt, in_order};
use super::{Culprit, Error, Result, Tally, Verdict, store};
use crate::problem::{Limits, Problem};

/// Cross-checks the three solvers, and holds `subject` to their answers, until something fails.
pub fn search<P: Problem>(settings: &Settings, subject: Option<&dyn Subject<P>>) -> Result<Report> {
    let shared = Shared {
        settings,
        examiner: Examiner { subject, limits: settings.limits },
        edges: EdgeList::default(),
        caught: P::FAULTS.iter().map(|_| AtomicBool::new(false)).collect(),
    };
    let mut search = Search {
        shared: &shared,
        tally: Tally::default(),
        phases: Vec::new(),
        exhausted: Cleared::default(),
        ending: Ok(None),
    };
    search.run_phases()?;

    let Search { tally, phases, exhausted, ending, .. } = search;
    subject.inspect(|subject| subject.search_ended());
    let counterexample = match ending? {
        // The subject was never run on it, so this must not read as its verdict.
        Some(Found { failure, origin: Origin::Saved(path), .. })
            if failure.culprit == Culprit::GivenAnswer && subject.is_some() =>
        {
            return Err(Error::at(
                &path.with_extension("out"),
                "is not the answer that the solvers agree on",
            ));
        }
        Some(found) if settings.shrink && settings.only.is_none() => {
            (settings.progress)("shrinking", tally.cases);
            let known = settings.fixed.then_some(exhausted);
            Some(found.shrunk(
                &shared.examiner,
                known,
                settings.regressions,
                settings.interrupted,
            )?)
        }
        found => found.map(Found::unshrunk),
    };
    let checked = if subject.is_some() { tally.with_subject } else { tally.cases };
    if checked == 0 && counterexample.is_none() && settings.fixed && !(settings.interrupted)() {
        return Err(Error::Other(format!(
            "no {} case was within the limits, so nothing was checked",
            P::NAME
        )));
    }
    Ok(Report {
        problem: P::NAME,
        coverage: if settings.only.is_none() {
            tally.coverage(&shared.edges, settings.limits)
        } else {
            Vec::new()
        },
        laws: P::LAWS.len(),
        faults: (
            shared.caught.iter().filter(|caught| caught.load(Relaxed)).count(),
            P::FAULTS.len(),
        ),
        tally,
        phases,
        exhausted,
        counterexample,
    })
}

/// A failure, an error, or no reason to stop yet.
type Ending<P> = Result<Option<Found<P>>>;

struct Search<'a, P> {
    shared: &'a Shared<'a, P>,
    tally: Tally,
    phases: Vec<(&'static str, u64)>,
    exhausted: Cleared,
    ending: Ending<P>,
}

impl<P: Problem> Search<'_, P> {
    fn run_phases(&mut self) -> Result<()> {
        let settings = self.shared.settings;
        if let Some(path) = settings.only {
            let entry = Entry { exact: true, ..store::load(path)? };
            self.phase("saved", None, || {
                [Batch::One(entry, Origin::Saved(path.into()))].into_iter()
            });
            return Ok(());
        }
        let saved = settings.regressions.map(store::load_all).transpose()?.unwrap_or_default();
        let saved = saved.into_iter().map(|(path, entry)| Batch::One(entry, Origin::Saved(path)));
        self.phase("saved", None, || saved);
        let sample = |entry| Batch::One(entry, Origin::Described("an official sample".into()));
        self.fixed_phase(|| Vec::from_iter(Entry::samples().map(sample)));
        if settings.engines.contains(&Engine::Exhaustive) {
            self.tiny_phase();
        }
        self.fixed_phase(|| Batch::named("edge case", P::edge_cases()).collect());

        // Each slow case may cost a program its whole time limit, so they come last, unless the
        // random ones could go on for hours.
        let slow = || Batch::named("slow case", P::slow_cases()).collect();
        let slow_last = settings.random.cases < u64::MAX;
        if !slow_last {
            self.fixed_phase(slow);
        }
        let engines =
            settings.engines.iter().copied().filter(|&engine| engine != Engine::Exhaustive);
        let random = || Batch::random(engines.collect(), settings.seed, settings.random.cases);
        self.phase("random", deadline(settings.random), random);
        if slow_last {
            self.fixed_phase(slow);
        }
        Ok(())
    }

    fn fixed_phase(&mut self, batches: impl FnOnce() -> Vec<Batch<P>>) {
        if self.shared.settings.fixed {
            self.phase("fixed", None, || batches().into_iter());
        }
    }

    fn tiny_phase(&mut self) {
        let quota = self.shared.settings.tiny;
        let deadline = deadline(quota);
        // Against the clock there is no point in counting a size first, and it may be vast.
        let mut affordable = sizes_within::<P>(quota.cases, usize::MAX);
        for size in (0..1000).take_while(|&size| P::all_of_size(size).is_some()) {
            let before = self.tally.cases;
            let allowed = quota.cases == u64::MAX || affordable.next().is_some();
            if !allowed || !self.phase("tiny", deadline, || Batch::of_size(size)) {
                break;
            }
            self.exhausted =
                Cleared { size, cases: self.exhausted.cases + self.tally.cases - before };
        }
    }

    /// Says whether every case ran and passed.
    fn phase<B: Iterator<Item = Batch<P>> + Send>(
        &mut self,
        name: &'static str,
        deadline: Option<Instant>,
        batches: impl FnOnce() -> B,
    ) -> bool {
        let (shared, before) = (self.shared, self.tally.cases);
        let Settings { jobs, interrupted, progress, .. } = *shared.settings;
        let over = || interrupted() || deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if !matches!(self.ending, Ok(None)) || over() {
            return false;
        }
        let mut batches = batches().take_while(|_| !over()).peekable();
        if batches.peek().is_some() {
            let work = |batch, halted: &dyn Fn() -> bool| {
                shared.run(batch, &over, &|| halted() || interrupted())
            };
            in_order(jobs, batches, work, |(tally, ending)| {
                self.tally.merge(&tally);
                self.ending = ending;
                progress(name, self.tally.cases);
            });
        }
        let cases = self.tally.cases - before;
        match self.phases.iter_mut().find(|(known, _)| *known == name) {
            Some((_, total)) => *total += cases,
            None => self.phases.extend((cases > 0).then_some((name, cases))),
        }
        matches!(self.ending, Ok(None)) && !over()
    }
}

fn deadline(quota: Quota) -> Option<Instant> {
    Instant::now().checked_add(quota.time?)
}

/// What every thread sees.
struct Shared<'a, P> {
    settings: &'a Settings<'a>,
    examiner: Examiner<'a, P>,
    edges: EdgeList,
    /// By known fault.
    caught: Vec<AtomicBool>,
}

impl<P: Problem> Shared<'_, P> {
    /// No case starts once time is `over`, but one under way is only dropped if `cancelled`.
    fn run(
        &self,
        batch: Batch<P>,
        over: &dyn Fn() -> bool,
        cancelled: &dyn Fn() -> bool,
    ) -> ((Tally, Ending<P>), Halt) {
        let mut tally = Tally::default();
        let ending = catch(|| {
            let origin = batch.origin();
            for entry in batch.entries(self.settings.limits).take_while(|_| !over() && !cancelled())
            {
                match self.examiner.examine(&entry, cancelled)? {
                    Examined::Passed { agreed, subject_ran } => {
                        tally.add_pass(&entry.case, &agreed, &self.edges);
                        tally.with_laws += u64::from(entry.effort.laws);
                        tally.with_subject += u64::from(subject_ran);
                        if self.settings.count_faults {
                            self.note_faults(&entry.case, &agreed.answer.to_string());
                        }
                    }
                    Examined::Failed(failure) => {
                        tally.cases += 1;
                        return Ok(Some(Found { entry, failure, origin }));
                    }
                    Examined::OutOfLimits | Examined::Cancelled => {}
                }
            }
            Ok(None)
        });
        let ending = ending.unwrap_or_else(|message| {
            Err(Error::Other(format!("the generator or the edge cases of {} {message}", P::NAME)))
        });
        let halt = match &ending {
            Ok(None) => Halt::Nothing,
            // Waiting for earlier cases could cost a program another time limit or two.
            Ok(Some(found)) if self.is_slow_program(found) => Halt::Everything,
            _ => Halt::Later,
        };
        ((tally, ending), halt)
    }

    fn is_slow_program(&self, found: &Found<P>) -> bool {
        found.failure.verdict == Verdict::TimeLimit && self.settings.limits == Limits::Judge
    }

    fn note_faults(&self, case: &P, expected: &str) {
        for (fault, caught) in P::FAULTS.iter().zip(&self.caught) {
            if !caught.load(Relaxed) && fault.is_caught_by(case, expected) {
                caught.store(true, Relaxed);
            }
        }
    }
}
