//! Somebody's program as a solver under test.
//!
//! A warm run can only ever say "passed, and quickly". Anything else is run again cold, so every
//! failure that is reported was seen as a judge would see it.

use std::iter;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, RwLock};
use std::time::Duration;

use super::NO_PANIC;
use super::build::{Built, naming_original};
use super::limits::{MIB, RunLimits};
use super::pool::Pool;
use super::server::{End, Run};
use super::watchdog::Breach;
use crate::harness::subject::{Outcome, Subject, Trial, same_output, wrong_output};
use crate::harness::text::quoted;
use crate::harness::{Error, Failure, Result, Verdict};
use crate::problem::Problem;

/// A run that ends within this multiple of the time limit is borderline.
pub const BORDERLINE: f64 = 1.2;
/// A borderline run gets this many chances in all.
const CHANCES: usize = 3;
const STDERR_BYTES: u64 = 4096;

/// The runs that passed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Measured {
    pub warm_runs: u64,
    pub cold_runs: u64,
    /// Among the cold runs, as is `peak_memory`.
    pub slowest: Duration,
    pub peak_memory: u64,
    quickest: Option<Duration>,
}

pub struct Program<'a> {
    built: &'a Built,
    limits: RunLimits,
    cold: Pool<'a>,
    warm: Option<Pool<'a>>,
    warm_is_faithful: AtomicBool,
    /// Shared by ordinary runs, and held alone to confirm a timeout.
    machine: RwLock<()>,
    /// Held while waiting for `machine`, or the runs that give way would take it straight back.
    queue: Mutex<()>,
    must_give_way: AtomicBool,
    search_ended: AtomicBool,
    measured: Mutex<Measured>,
}

enum Warm {
    Passed,
    /// Too slow or cancelled. That says nothing against the shim.
    Unfinished,
    Failed,
}

impl<'a> Program<'a> {
    pub fn new(built: &'a Built, limits: RunLimits, scratch: &'a Path, warm: bool) -> Result<Self> {
        Ok(Self {
            built,
            limits,
            cold: Pool::cold(&built.cold, built, scratch)?,
            warm: built
                .warm
                .clone()
                .filter(|_| warm)
                .map(|command| Pool::warm(command, built, scratch)),
            warm_is_faithful: true.into(),
            machine: RwLock::default(),
            queue: Mutex::default(),
            must_give_way: false.into(),
            search_ended: false.into(),
            measured: Mutex::default(),
        })
    }

    pub fn measured(&self) -> Measured {
        *self.measured.lock().expect(NO_PANIC)
    }

    fn run_warm(&self, input: &str, expected: &str, cancelled: &dyn Fn() -> bool) -> Result<Warm> {
        let Some(pool) = self.warm.as_ref().filter(|_| self.warm_is_faithful.load(Relaxed)) else {
            return Ok(Warm::Unfinished);
        };
        let limits =
            RunLimits { cpu: (self.limits.cpu / 4).min(Duration::from_millis(500)), ..self.limits };
        let run = pool.with(|server| Ok(server.run(input, limits, cancelled)?))?;
        Ok(match run.end {
            End::Exited(status) if status.success() && same_output(expected, &run.stdout) => {
                self.record(&run, false);
                Warm::Passed
            }
            End::Cancelled | End::Breached(Breach::Cpu) => Warm::Unfinished,
            _ => Warm::Failed,
        })
    }

    fn run_cold(
        &self,
        input: &str,
        expected: &str,
        cpu: Duration,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Outcome> {
        self.cold.with(|server| {
            let run = server.run(input, RunLimits { cpu, ..self.limits }, cancelled)?;
            match run.end {
                End::Cancelled => return Ok(Outcome::Cancelled),
                End::ServerDied => {
                    let said = server.stderr(STDERR_BYTES)?;
                    return Err(Error::Other(format!(
                        "cannot run {}: {}",
                        quoted(&self.built.cold[0]),
                        said.trim()
                    )));
                }
                End::Exited(status)
                    if status.success()
                        && run.usage.cpu <= self.limits.cpu
                        && same_output(expected, &run.stdout) =>
                {
                    self.record(&run, true);
                    return Ok(Outcome::Passed);
                }
                _ => {}
            }
            let stderr = server.stderr(STDERR_BYTES)?.replace("\r\n", "\n");
            let stderr = self
                .built
                .source
                .iter()
                .fold(stderr, |text, source| naming_original(&text, source));
            Ok(Outcome::Failed(Box::new(self.failure(run, expected, stderr))))
        })
    }

    fn failure(&self, Run { end, usage, stdout }: Run, expected: &str, stderr: String) -> Failure {
        let RunLimits { cpu, memory, output } = self.limits;
        let out_of_memory =
            self.built.language.out_of_memory.is_some_and(|words| stderr.contains(words));
        let (verdict, reason) = match end {
            End::Breached(Breach::Cpu) => {
                (Verdict::TimeLimit, format!("it used more than {cpu:.1?} of CPU time"))
            }
            End::Breached(Breach::Waiting) => (
                Verdict::TimeLimit,
                format!("it was still waiting after {:.1?}, with a limit of {cpu:.1?}", usage.wall),
            ),
            End::Breached(Breach::Memory) => {
                (Verdict::MemoryLimit, format!("it used more than {} MiB", memory / MIB))
            }
            End::Breached(Breach::Output) => {
                (Verdict::OutputLimit, format!("it wrote more than {} MiB", output / MIB))
            }
            _ if usage.cpu > cpu => (
                Verdict::TimeLimit,
                format!("it took {:.2?}, with a limit of {cpu:.2?}", usage.cpu),
            ),
            End::Exited(status) if !status.success() && out_of_memory => {
                (Verdict::MemoryLimit, "it ran out of memory".into())
            }
            End::Exited(status) if !status.success() => {
                (Verdict::RuntimeError, format!("it ended with {status}"))
            }
            _ => return Failure { stderr, ..wrong_output(expected, stdout) },
        };
        let borderline = verdict == Verdict::TimeLimit && matches!(end, End::Exited(_));
        Failure { borderline, stderr, ..Failure::of_subject(verdict, reason, stdout) }
    }

    fn record(&self, run: &Run, cold: bool) {
        let measured = &mut *self.measured.lock().expect(NO_PANIC);
        measured.quickest = measured.quickest.into_iter().chain([run.usage.wall]).min();
        if cold {
            measured.cold_runs += 1;
            measured.slowest = measured.slowest.max(run.usage.cpu);
            measured.peak_memory = measured.peak_memory.max(run.usage.memory);
        } else {
            measured.warm_runs += 1;
        }
    }

    /// Warm if it may be, and then cold.
    fn run_both(
        &self,
        input: &str,
        trial: &Trial<impl Sized>,
        cpu: Duration,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Outcome> {
        let warm = if trial.exact {
            Warm::Unfinished
        } else {
            self.run_warm(input, trial.expected, cancelled)?
        };
        if let Warm::Passed = warm {
            return Ok(Outcome::Passed);
        }
        let outcome = self.run_cold(input, trial.expected, cpu, cancelled)?;
        if let (Warm::Failed, Outcome::Passed) = (warm, &outcome) {
            self.warm_is_faithful.store(false, Relaxed);
        }
        Ok(outcome)
    }

    /// Beside other jobs. A run that gives way to a confirmation starts over after it.
    fn run_shared(&self, input: &str, trial: &Trial<impl Sized>) -> Result<Outcome> {
        loop {
            drop(self.queue.lock());
            let _shared = self.machine.read().expect(NO_PANIC);
            let give_way = || (trial.cancelled)() || self.must_give_way.load(Relaxed);
            match self.run_both(input, trial, self.limits.cpu, &give_way)? {
                Outcome::Cancelled if !(trial.cancelled)() => {}
                outcome => return Ok(outcome),
            }
        }
    }

    /// With nothing else running, and time enough to tell a clear timeout from a close one.
    fn run_alone(&self, input: &str, trial: &Trial<impl Sized>) -> Result<Outcome> {
        let _first_in_line = self.queue.lock();
        self.must_give_way.store(true, Relaxed);
        let _alone = self.machine.write().expect(NO_PANIC);
        self.must_give_way.store(false, Relaxed);
        let run = || {
            self.run_cold(
                input,
                trial.expected,
                self.limits.cpu.mul_f64(BORDERLINE),
                trial.cancelled,
            )
        };
        let is_clear = |outcome: &Result<_>| !matches!(outcome, Ok(Outcome::Failed(failure)) if failure.borderline);
        iter::repeat_with(run).take(CHANCES - 1).find(is_clear).unwrap_or_else(run)
    }
}

impl<P: Problem> Subject<P> for Program<'_> {
    fn run(&self, trial: &Trial<P>) -> Result<Outcome> {
        let input = trial.case.to_string();
        if self.search_ended.load(Relaxed) {
            return self.run_both(
                &input,
                trial,
                self.limits.cpu.mul_f64(BORDERLINE),
                trial.cancelled,
            );
        }
        match self.run_shared(&input, trial)? {
            Outcome::Failed(failure) if failure.verdict == Verdict::TimeLimit => {
                self.run_alone(&input, trial)
            }
            outcome => Ok(outcome),
        }
    }

    fn patience(&self, failure: &Failure) -> Duration {
        let seconds = Duration::from_secs;
        match failure.verdict {
            // Any smaller case would only be a closer call.
            Verdict::TimeLimit if failure.borderline => Duration::ZERO,
            // The last attempt may take a whole time limit more.
            Verdict::TimeLimit => seconds(5)
                .saturating_sub(self.limits.cpu)
                .max(seconds(1) / 2)
                .min(self.limits.cpu * 8),
            _ => (self.measured().quickest.unwrap_or_default() * 60).clamp(seconds(2), seconds(15)),
        }
    }

    fn search_ended(&self) {
        self.search_ended.store(true, Relaxed);
    }
}
