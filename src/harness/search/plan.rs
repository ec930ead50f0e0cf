//! Which cases a search tries, and in what order: the cheapest first.

use std::path::Path;
use std::time::Duration;

use crate::error::Result;
use crate::harness::engines::Engine;
use crate::harness::examine::Trial;
use crate::harness::{Origin, store};
use crate::task::{FixedCase, FixedKind, Task};

/// Fixed cases of this size or more are the measure of a program's time and memory.
const MEASURED_SIZE: usize = 100;

pub enum Stage {
    Saved(Vec<Given>),
    Fixed(Vec<Given>),
    /// Whole sizes only, smallest first.
    Exhaustive(Quota),
    /// The engines take turns.
    Random {
        engines: Vec<Engine>,
        seed: u64,
        quota: Quota,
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
}

impl Stage {
    /// As it is called in reports.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Saved(_) => "saved",
            Self::Fixed(_) => "fixed",
            Self::Exhaustive(_) => "tiny",
            Self::Random { .. } => "random",
        }
    }

    /// One saved case, run as a judge would run it.
    pub fn only(task: &Task, path: &Path) -> Result<Self> {
        let mut given = Given::saved(task, path)?;
        given.trial.cold = true;
        Ok(Self::Saved(vec![given]))
    }
}

impl Given {
    pub fn saved(task: &Task, path: &Path) -> Result<Self> {
        Ok(Self { trial: store::load(task, path)?, origin: Origin::Saved(path.into()) })
    }

    pub fn fixed(FixedCase { kind, name, case, given }: FixedCase) -> Self {
        let cold = kind == FixedKind::Sample || case.size() >= MEASURED_SIZE;
        let trial = Trial { cold, ..Trial::thorough(case, given) };
        Self { trial, origin: Origin::Fixed { kind, name } }
    }
}

impl Quota {
    pub fn cases(cases: u64) -> Self {
        Self { cases: Some(cases), time: None }
    }

    pub fn time(time: Duration) -> Self {
        Self { cases: None, time: Some(time) }
    }
}

impl Plan<'_> {
    /// The cases saved under `regressions`, the problem's fixed ones, and the engines'.
    pub fn stages(&self, task: &Task, regressions: &Path) -> Result<Vec<Stage>> {
        let saved = store::saved_files(task, regressions)?;
        let saved = saved.iter().map(|path| Given::saved(task, path)).collect::<Result<_>>()?;
        let all_fixed = task.space.fixed_cases();
        let fixed = |kind| {
            let of_kind = all_fixed.iter().filter(|fixed| fixed.kind == kind);
            Stage::Fixed(of_kind.cloned().map(Given::fixed).collect())
        };

        let mut stages = vec![Stage::Saved(saved), fixed(FixedKind::Sample)];
        stages.extend(self.exhaustive());
        stages.push(fixed(FixedKind::Edge));
        // Each slow case may cost a program its whole time limit, so they come last, unless the
        // random ones could go on for hours.
        if self.random.cases.is_some() {
            stages.extend([self.random(), fixed(FixedKind::Slow)]);
        } else {
            stages.extend([fixed(FixedKind::Slow), self.random()]);
        }
        Ok(stages)
    }

    /// The engines' cases, and no others.
    pub fn generated_stages(&self) -> Vec<Stage> {
        self.exhaustive().into_iter().chain([self.random()]).collect()
    }

    fn exhaustive(&self) -> Option<Stage> {
        self.engines.contains(&Engine::Exhaustive).then_some(Stage::Exhaustive(self.tiny))
    }

    fn random(&self) -> Stage {
        let engines = self.engines.iter().copied().filter(|&engine| engine != Engine::Exhaustive);
        Stage::Random { engines: engines.collect(), seed: self.seed, quota: self.random }
    }
}
