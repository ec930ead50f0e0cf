//! The units of work that a search hands to its threads. None depends on how many there are.

use std::iter;

use crate::harness::counterexample::Origin;
use crate::harness::engines::Engine;
use crate::harness::examine::Entry;
use crate::harness::fingerprint;
use crate::harness::oracle::Effort;
use crate::problem::{Limits, Problem};

const CASES_PER_BATCH: usize = 64;
/// The laws cost ten times the rest, so one generated case in this many gets them.
const LAWS_EVERY: usize = 64;

pub enum Batch<P> {
    One(Entry<P>, Origin),
    Listed(Vec<P>),
    Random { engine: Engine, seed: u64, cases: usize },
}

impl<P: Problem> Batch<P> {
    /// Large ones are the measure of a program's time and memory.
    pub fn named(kind: &str, cases: Vec<(String, P)>) -> impl Iterator<Item = Self> {
        cases.into_iter().map(move |(name, case)| {
            let entry = Entry { exact: case.size() >= 100, ..Entry::thorough(case, None) };
            Self::One(entry, Origin::Described(format!("the {kind} {name}")))
        })
    }

    pub fn of_size(size: usize) -> impl Iterator<Item = Self> + Send {
        let mut cases = P::all_of_size(size).into_iter().flatten();
        let chunks =
            iter::repeat_with(move || Vec::from_iter(cases.by_ref().take(CASES_PER_BATCH)));
        chunks.take_while(|chunk| !chunk.is_empty()).map(Self::Listed)
    }

    /// The engines take turns.
    pub fn random(
        engines: Vec<Engine>,
        seed: u64,
        cases: u64,
    ) -> impl Iterator<Item = Self> + Send {
        let starts = (0..cases).step_by(CASES_PER_BATCH);
        starts.zip(engines.into_iter().cycle()).map(move |(start, engine)| Self::Random {
            engine,
            seed: fingerprint([seed, start].map(u64::to_le_bytes).as_flattened()),
            cases: (cases - start).min(CASES_PER_BATCH as u64) as usize,
        })
    }

    pub fn origin(&self) -> Origin {
        match self {
            Self::One(_, origin) => origin.clone(),
            Self::Listed(_) => Origin::Described("the exhaustive engine".into()),
            Self::Random { engine, .. } => Origin::Described(format!("the {engine} engine")),
        }
    }

    pub fn entries(self, limits: Limits) -> Box<dyn Iterator<Item = Entry<P>>> {
        let entry = |effort: Effort| {
            move |(index, case)| Entry::new(case, effort.with_laws(index % LAWS_EVERY == 0))
        };
        match self {
            Self::One(entry, _) => Box::new(iter::once(entry)),
            Self::Listed(cases) => {
                Box::new(cases.into_iter().enumerate().map(entry(Effort::THOROUGH)))
            }
            Self::Random { engine, seed, cases } => Box::new(
                engine.cases(seed, limits).take(cases).enumerate().map(entry(Effort::QUICK)),
            ),
        }
    }
}

/// Each size up to `max_size` with its number of cases, for as long as they total at most `cases`.
pub fn sizes_within<P: Problem>(cases: u64, max_size: usize) -> impl Iterator<Item = (usize, u64)> {
    (0..=max_size.min(1000)).scan(cases, |left, size| {
        let listed = P::all_of_size(size)?.take(left.saturating_add(1) as usize).count() as u64;
        *left = left.checked_sub(listed)?;
        Some((size, listed))
    })
}
