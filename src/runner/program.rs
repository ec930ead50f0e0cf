//! Somebody's program, as a solution.
//!
//! A *cold* run starts the program afresh, as a judge does. A *warm* run happens in a process that
//! stays loaded between cases, and counts only if it ends normally and quickly. Anything else is run
//! again cold, so every failure that is reported was seen as a judge would see it. An [`Audit`] has
//! some of the others run cold as well.

use std::ffi::OsStr;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use super::audit::{Audit, Digest};
use super::build::Built;
use super::ending::ending;
use super::limits::RunLimits;
use super::measured::Measured;
use super::os::NO_PANIC;
use super::process::{Breach, End, Feed, Launch, Pool, Run, Start};
use super::role::Role;
use super::workspace::Workspace;
use crate::error::{Result, bail};
use crate::task::{Case, Conditions, Ending, Outcome, Solution, Verdict};
use crate::text::quoted;

/// A borderline run gets this many chances in all.
const CHANCES: usize = 3;
/// A warm run gets a quarter of the time limit, and at most this.
const MAX_WARM_TIME: Duration = Duration::from_millis(500);

pub struct Program {
    role: Role,
    pub limits: RunLimits,
    pub(super) built: Built,
    cold: Pool,
    warm: Option<Pool>,
    audit: Mutex<Audit>,
    measured: Mutex<Measured>,
    /// Last, so that the pools' processes are gone before their folders are.
    pub(super) workspace: Arc<Workspace>,
}

/// A run that may be the one to count.
struct Try {
    run: Run,
    ending: Ending,
}

impl Program {
    /// The same build, started with these too.
    pub fn with_arguments(&self, arguments: &[impl AsRef<OsStr>]) -> Self {
        let mut built = self.built.clone();
        for command in [&mut built.cold].into_iter().chain(&mut built.warm) {
            command.extend(arguments.iter().map(Into::into));
        }
        Self::new(built, self.role, self.limits, &self.workspace)
    }

    /// The same build with its recursion limit lifted, if its language has one.
    pub(super) fn with_deep_recursion(&self) -> Option<Self> {
        let cold = self.built.deep_recursion.clone()?;
        let warm = self.built.deep_warm.clone().filter(|_| self.warm.is_some());
        let built = Built { cold, warm, ..self.built.clone() };
        Some(Self::new(built, self.role, self.limits, &self.workspace))
    }

    pub(super) fn new(
        built: Built,
        role: Role,
        limits: RunLimits,
        workspace: &Arc<Workspace>,
    ) -> Self {
        let pool = |start| Launch::new(&built, start, limits).map(Pool::new);
        Self {
            role,
            limits,
            cold: pool(Start::Cold).expect("every program can be started cold"),
            warm: pool(Start::Warm),
            built,
            audit: Mutex::default(),
            measured: Mutex::default(),
            workspace: workspace.clone(),
        }
    }

    /// How many times as long as C++ a judge lets its language take.
    pub fn slowness(&self) -> u32 {
        self.built.language.allowance.time_factor
    }

    pub fn measured(&self) -> MutexGuard<'_, Measured> {
        self.measured.lock().expect(NO_PANIC)
    }

    fn audit(&self) -> MutexGuard<'_, Audit> {
        self.audit.lock().expect(NO_PANIC)
    }

    /// `None` if it takes a cold run to settle this input. A warm run counts only if `is_final`
    /// says so of its exit code.
    pub(super) fn run_warm(
        &self,
        feed: Feed,
        is_final: &dyn Fn(i32) -> bool,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Run>> {
        let Some(pool) = self.warm.as_ref().filter(|_| self.audit().allows_warm_runs()) else {
            return Ok(None);
        };
        self.measured().warm_runs += 1;
        let limits = RunLimits { cpu: MAX_WARM_TIME.min(self.limits.cpu / 4), ..self.limits };
        let run = pool.run(feed, limits, cancelled)?;
        if matches!(run.end, End::Cancelled | End::Breached(Breach::Cpu)) {
            return Ok((run.end == End::Cancelled).then_some(run));
        }
        let digest = digest(feed, &run, self.role);
        let is_due_a_cold_run = self.audit().note_warm(digest);
        Ok((!is_due_a_cold_run && run.end.exit_code().is_some_and(is_final)).then_some(run))
    }

    /// It is stopped at `cpu`.
    pub(super) fn run_cold(
        &self,
        feed: Feed,
        cpu: Duration,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Run> {
        self.measured().cold_runs += 1;
        let run = self.cold.run(feed, RunLimits { cpu, ..self.limits }, cancelled)?;
        if run.end == End::ServerDied {
            let program = quoted(&self.built.cold[0]);
            bail!("cannot run {program}: {}", run.stderr.trim());
        }
        if let Some(words) = self.built.language.too_old.filter(|words| run.stderr.contains(words))
        {
            bail!(
                "{} is older than the compiler, and cannot run what it builds ({words}). \
                 Choose a matching pair with --compiler or --interpreter",
                quoted(&self.built.cold[0])
            );
        }
        if self.warm.is_some() && run.end != End::Cancelled {
            let digest = digest(feed, &run, self.role);
            self.audit().note_cold(digest);
        }
        Ok(run)
    }

    fn try_cold(&self, input: &[u8], cpu: Duration, cancelled: &dyn Fn() -> bool) -> Result<Try> {
        let run = self.run_cold(Feed::stdin(input), cpu, cancelled)?;
        Ok(Try { ending: ending(&run, self.limits, &self.built), run })
    }

    /// Warm if it may be, and cold if that does not settle it. A cold run is stopped at `cpu`.
    fn run_once(&self, input: &[u8], cpu: Duration, conditions: Conditions) -> Result<Try> {
        let Conditions { cold, cancelled, .. } = conditions;
        if !cold && let Some(run) = self.run_warm(Feed::stdin(input), &|it| it == 0, cancelled)? {
            let ending = match run.end {
                End::Cancelled => Ending::Cancelled,
                _ => Ending::Finished { warm: true },
            };
            return Ok(Try { run, ending });
        }
        self.try_cold(input, cpu, cancelled)
    }

    fn run_beside_others(&self, input: &[u8], conditions: Conditions) -> Result<Try> {
        let tried = self.workspace.machine.shared(|must_give_way| {
            let cancelled = &|| (conditions.cancelled)() || must_give_way();
            match self.run_once(
                input,
                self.limits.passing_cpu,
                Conditions { cancelled, ..conditions },
            ) {
                Ok(Try { ending: Ending::Cancelled, .. }) if !(conditions.cancelled)() => None,
                tried => Some(tried),
            }
        })?;
        match tried.ending {
            Ending::Failed { verdict: Verdict::TimeLimit, .. } => {
                self.workspace.machine.alone(|| self.confirm_timeout(input, conditions.cancelled))
            }
            _ => Ok(tried),
        }
    }

    fn confirm_timeout(&self, input: &[u8], cancelled: &dyn Fn() -> bool) -> Result<Try> {
        let mut tried = self.try_cold(input, self.limits.longest_run(), cancelled)?;
        for _ in 1..CHANCES {
            if matches!(tried.ending, Ending::Failed { borderline: true, .. }) {
                tried = self.try_cold(input, self.limits.longest_run(), cancelled)?;
            }
        }
        Ok(tried)
    }
}

fn digest(feed: Feed, run: &Run, role: Role) -> Digest {
    let hasher = BuildHasherDefault::<DefaultHasher>::new();
    // Only a cold run tells how a program failed, so any two failures count as the same.
    let exit_code = run.end.exit_code().filter(|&code| code == 0 || role.answers_by_exit_code());
    let outputs = (exit_code == Some(0)).then_some((&run.stdout, &run.results));
    Digest {
        input: hasher.hash_one(feed),
        exit_code,
        outputs: hasher.hash_one(outputs),
        time: run.usage.wall,
    }
}

impl Solution for Program {
    fn run(&self, case: &Case, conditions: Conditions) -> Result<Outcome> {
        let input = match case.file().filter(|_| self.role == Role::Solution) {
            Some(file) => file.to_vec(),
            None => case.to_string().into_bytes(),
        };
        let Try { run, ending } = if conditions.alone {
            self.run_once(&input, self.limits.longest_run(), conditions)?
        } else {
            self.run_beside_others(&input, conditions)?
        };
        if !matches!(ending, Ending::Cancelled) {
            self.measured().add_usage(run.usage, matches!(ending, Ending::Finished { warm: true }));
        }
        let stderr = self.built.naming_original(&run.stderr.replace("\r\n", "\n"));
        // A run inside a warm runner has no CPU time of its own.
        let time = if run.usage.cpu.is_zero() { run.usage.wall } else { run.usage.cpu };
        Ok(Outcome { ending, output: run.stdout, stderr, time })
    }

    fn text(&self) -> String {
        let text = self.built.source.as_ref().and_then(|it| fs::read_to_string(&it.copy).ok());
        text.unwrap_or_default()
    }

    fn time_limit(&self) -> Option<Duration> {
        Some(self.limits.cpu)
    }
}
