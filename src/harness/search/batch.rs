//! The units of work that a search hands to its threads. None depends on how many there are.

use std::iter;
use std::ops::Range;
use std::sync::Arc;

use fastrand::Rng;

use super::plan::Given;
use crate::fingerprint::fingerprint;
use crate::harness::Origin;
use crate::harness::examine::Trial;
use crate::task::engines::Engine;
use crate::task::{Case, CaseSpace, Effort, Limits};

const CASES_PER_BATCH: usize = 64;
const MUTATED_EVERY: usize = 4;
/// The laws cost ten times the rest, so one generated case in this many gets them.
pub const LAWS_EVERY: usize = 64;

pub enum Batch {
    One(Given),
    Listed(Vec<Case>),
    Random { engine: Engine, seed: u64, cases: usize },
    Mutated { parents: Arc<[Case]>, seed: u64, cases: usize },
    Sketch { seed: u64 },
    Large { seed: u64 },
}

impl Batch {
    pub fn of_size(space: &dyn CaseSpace, size: usize) -> impl Iterator<Item = Self> + Send {
        let mut cases = space.all_of_size(size).into_iter().flatten();
        let chunks =
            iter::repeat_with(move || Vec::from_iter(cases.by_ref().take(CASES_PER_BATCH)));
        chunks.take_while(|chunk| !chunk.is_empty()).map(Self::Listed)
    }

    /// The engines take turns, and if there are `parents`, so do mutations of those.
    pub fn random(
        engines: &[Engine],
        parents: Arc<[Case]>,
        seed: u64,
        numbers: Range<u64>,
    ) -> impl Iterator<Item = Self> + Send {
        let end = numbers.end;
        let starts = numbers.step_by(CASES_PER_BATCH).zip(engines.iter().copied().cycle());
        starts.enumerate().map(move |(index, (start, engine))| {
            let (seed, cases) =
                (seed_of(seed, start), (end - start).min(CASES_PER_BATCH as u64) as usize);
            if index % MUTATED_EVERY == MUTATED_EVERY - 1 && !parents.is_empty() {
                Self::Mutated { parents: parents.clone(), seed, cases }
            } else {
                Self::Random { engine, seed, cases }
            }
        })
    }

    pub fn sketches(seed: u64, cases: u64) -> impl Iterator<Item = Self> + Send {
        (0..cases).map(move |number| Self::Sketch { seed: seed_of(!seed, number) })
    }

    /// Two of each three have one of the `chosen` seeds, while those last.
    pub fn large(seed: u64, chosen: Vec<u64>, cases: u64) -> impl Iterator<Item = Self> + Send {
        let mut chosen = chosen.into_iter();
        (0..cases).map(move |number| {
            let chosen = if number % 3 < 2 { chosen.next() } else { None };
            Self::Large { seed: chosen.unwrap_or(seed_of(seed, number)) }
        })
    }

    pub fn origin(&self) -> Origin {
        match self {
            Self::One(given) => given.origin.clone(),
            Self::Listed(_) => Origin::Engine(Engine::Exhaustive),
            Self::Random { engine, .. } => Origin::Engine(*engine),
            Self::Mutated { .. } => Origin::Mutation,
            Self::Sketch { .. } => Origin::Sketch,
            Self::Large { .. } => Origin::Large,
        }
    }

    pub fn trials(
        self,
        space: &dyn CaseSpace,
        limits: Limits,
    ) -> Box<dyn Iterator<Item = Trial> + '_> {
        let trial = |effort: Effort| {
            move |(index, case)| Trial::new(case, effort.with_laws(index % LAWS_EVERY == 0))
        };
        let quick = |case| Trial::new(case, Effort::QUICK);
        match self {
            Self::One(given) => Box::new(iter::once(given.trial)),
            Self::Listed(cases) => {
                Box::new(cases.into_iter().enumerate().map(trial(Effort::THOROUGH)))
            }
            Self::Random { engine, seed, cases } => Box::new(
                engine.cases(space, seed, limits).take(cases).enumerate().map(trial(Effort::QUICK)),
            ),
            Self::Mutated { parents, seed, cases } => {
                let mut rng = Rng::with_seed(seed);
                let mutant = move |_| space.mutated(&parents[rng.usize(..parents.len())], &mut rng);
                Box::new((0..cases).filter_map(mutant).enumerate().map(trial(Effort::QUICK)))
            }
            Self::Sketch { seed } => Box::new(space.sketch(seed).map(quick).into_iter()),
            Self::Large { seed } => Box::new(space.large_case(seed).map(quick).into_iter()),
        }
    }
}

fn seed_of(seed: u64, number: u64) -> u64 {
    fingerprint([seed, number].map(u64::to_le_bytes).as_flattened())
}
