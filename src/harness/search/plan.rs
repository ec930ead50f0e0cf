//! Which cases a search tries, and in what order: the cheapest first.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::error::{Error, Result, Skipped};
use crate::harness::examine::Trial;
use crate::harness::{Origin, store};
use crate::task::engines::Engine;
use crate::task::{Effort, FixedCase, FixedKind, Task};

/// Fixed cases of this size or more are the measure of a program's time and memory.
const MEASURED_SIZE: usize = 100;
/// So many of the sweep's cases come before the random ones, and the rest after.
const EARLY_SWEEP: usize = 128;

pub enum Stage {
    Saved {
        cases: Vec<Given>,
        skipped: Vec<Skipped>,
    },
    Fixed(Vec<Given>),
    /// The problem's slow cases, which are not even built unless the search gets that far.
    Slow,
    /// Random cases of middling size, by which the large ones are chosen.
    Sketches {
        seed: u64,
        quota: Quota,
    },
    /// Random cases at or near full size.
    Large {
        seed: u64,
        quota: Quota,
    },
    /// Whole sizes only, smallest first.
    Exhaustive(Quota),
    /// By the user's generators.
    Supplied(Vec<Given>),
    /// Every value of every size.
    Sweep(Vec<Given>),
    /// The engines take turns. Each case has a number, which decides it together with the seed.
    /// Without a `time`, all of them are meant to run.
    Random {
        engines: Vec<Engine>,
        seed: u64,
        numbers: Range<u64>,
        time: Option<Duration>,
    },
}

/// A case that exists before the search starts.
#[derive(Clone)]
pub struct Given {
    pub trial: Trial,
    pub origin: Origin,
}

/// A stage ends at whichever of these comes first.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    pub cases: Option<u64>,
    pub time: Option<Duration>,
}

#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub seed: u64,
    pub engines: &'a [Engine],
    /// For the exhaustive engine.
    pub tiny: Quota,
    /// For the other engines together.
    pub random: Quota,
    /// For the mid-size cases by which the large ones are chosen.
    pub sketches: Quota,
    /// For a problem whose random cases are seldom large.
    pub large: Quota,
    /// So many of the random cases run before the slow ones, however little time `random` gives.
    pub least_random: u64,
}

impl Stage {
    /// As it is called in reports.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Saved { .. } => "saved",
            Self::Fixed(_) | Self::Slow => "fixed",
            Self::Sketches { .. } => "mid-size",
            Self::Large { .. } => "large",
            Self::Supplied(_) => "generated",
            Self::Sweep(_) => "sweep",
            Self::Exhaustive(_) => "tiny",
            Self::Random { .. } => "random",
        }
    }

    /// One test or a folder of them, each run as a judge would run it.
    pub fn only(task: &Task, path: &Path) -> Result<Self> {
        let mut files = store::SavedFiles::default();
        if path.is_dir() {
            files.add(task, path)?;
        } else {
            files.cases.push(path.into());
        }
        let cases = Given::all_saved(task, &files.cases)?;
        if cases.is_empty() {
            return Err(Error::at(path, "holds no test"));
        }
        let cases = cases.into_iter().map(Given::cold).collect();
        Ok(Self::Saved { cases, skipped: files.skipped })
    }
}

impl Given {
    fn all_saved(task: &Task, paths: &[PathBuf]) -> Result<Vec<Self>> {
        let saved = |path: &PathBuf| {
            Ok(Self { trial: store::load(task, path)?, origin: Origin::Saved(path.clone()) })
        };
        paths.iter().map(saved).collect()
    }

    pub fn fixed(FixedCase { kind, name, case, given }: FixedCase) -> Self {
        let trial = match kind {
            FixedKind::Sweep | FixedKind::Supplied => Trial::new(case, Effort::QUICK),
            _ => {
                let cold = matches!(kind, FixedKind::Sample | FixedKind::Slow)
                    || case.size() >= MEASURED_SIZE;
                Trial { cold, ..Trial::thorough(case, given) }
            }
        };
        Self { trial, origin: Origin::Fixed { kind, name } }
    }

    /// With every program started afresh for it.
    pub fn cold(self) -> Self {
        Self { trial: Trial { cold: true, ..self.trial }, ..self }
    }
}

impl Quota {
    pub fn cases(cases: u64) -> Self {
        Self { cases: Some(cases), time: None }
    }
}

impl Plan<'_> {
    /// The cases saved under `regressions`, the problem's fixed ones, and the engines'.
    pub fn stages(&self, task: &Task, regressions: &Path) -> Result<Vec<Stage>> {
        let store::SavedFiles { cases, skipped } = store::saved_files(task, regressions)?;
        let cases = Given::all_saved(task, &cases)?;
        let mut sweep = task.space.sweep().into_iter().map(Given::fixed);
        let all_fixed = task.space.fixed_cases();
        let fixed = |kind| {
            let of_kind = all_fixed.iter().filter(|fixed| fixed.kind == kind);
            Stage::Fixed(of_kind.cloned().map(Given::fixed).collect())
        };

        let mut stages = vec![Stage::Saved { cases, skipped }, fixed(FixedKind::Sample)];
        stages.extend(self.exhaustive());
        stages.push(fixed(FixedKind::Edge));
        stages.push(Stage::Supplied(
            task.space.supplied_cases(self.seed)?.into_iter().map(Given::fixed).collect(),
        ));
        stages.push(Stage::Sweep(sweep.by_ref().take(EARLY_SWEEP).collect()));
        stages.push(self.random_stage(0..self.least_random, None));
        stages.push(Stage::Sweep(sweep.collect()));
        // Each slow case may cost a program its whole time limit, so small ones have gone first.
        stages.extend([
            Stage::Slow,
            Stage::Sketches { seed: self.seed, quota: self.sketches },
            Stage::Large { seed: self.seed, quota: self.large },
            self.random(),
        ]);
        Ok(stages)
    }

    /// With one part in so many of its time for random cases.
    pub fn with_a_share(self, parts: u32) -> Self {
        let share = |quota: Quota| Quota { time: quota.time.map(|time| time / parts), ..quota };
        Self {
            random: share(self.random),
            sketches: share(self.sketches),
            large: share(self.large),
            ..self
        }
    }

    /// The engines' cases, and no others.
    pub fn generated_stages(&self) -> Vec<Stage> {
        let all_random = Self { least_random: 0, ..*self }.random();
        self.exhaustive().into_iter().chain([all_random]).collect()
    }

    fn exhaustive(&self) -> Option<Stage> {
        self.engines.contains(&Engine::Exhaustive).then_some(Stage::Exhaustive(self.tiny))
    }

    fn random(&self) -> Stage {
        self.random_stage(
            self.least_random..self.random.cases.unwrap_or(u64::MAX),
            self.random.time,
        )
    }

    fn random_stage(&self, numbers: Range<u64>, time: Option<Duration>) -> Stage {
        let engines = self.engines.iter().copied().filter(|&engine| engine != Engine::Exhaustive);
        Stage::Random { engines: engines.collect(), seed: self.seed, numbers, time }
    }
}
