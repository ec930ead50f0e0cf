//! What the user asked of a search, and the phases of generated cases that every task has.

use std::iter;
use std::ops::Range;

use super::engines::{Engine, MAX_LISTED_SIZE, sizes_within};
use super::{Allotment, Batch, Case, CaseSpace, Effort, Limits, Origin, Phase, Round, Trial};
use crate::fingerprint::fingerprint;

pub const CASES_PER_BATCH: usize = 64;
/// The laws cost ten times the rest, so one generated case in this many gets them.
pub const LAWS_EVERY: usize = 64;
/// Every solution gets so many random cases, before any that could cost it a whole time limit.
pub const LEAST_RANDOM: u64 = 384;
/// With other engines beside it, the exhaustive one gets no more cases or time than this.
const MAX_TINY_CASES: u64 = 50_000;
const TINY_SHARE: f64 = 0.045;

#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub seed: u64,
    pub engines: &'a [Engine],
    pub limits: Limits,
    /// How many random ones. With `None`, only the search's deadline ends them.
    pub cases: Option<u64>,
    /// Whether the user chose the search's time, so that a task must not end it sooner.
    pub is_time_chosen: bool,
    /// The texts of the solutions, whose numbers and words may be worth trying.
    pub solution_texts: &'a [String],
}

impl<'a> Plan<'a> {
    /// With every engine.
    pub fn new(seed: u64, limits: Limits, cases: Option<u64>) -> Self {
        let engines = &Engine::ALL;
        Self { seed, engines, limits, cases, is_time_chosen: false, solution_texts: &[] }
    }

    /// Whole sizes only, smallest first. It is empty without the exhaustive engine.
    pub fn tiny(self, space: &'a dyn CaseSpace) -> Phase<'a> {
        let (cases, share) = match self.engines {
            [Engine::Exhaustive] => (self.cases, 1.0),
            _ => (self.cases.map(|cases| cases.min(MAX_TINY_CASES)), TINY_SHARE),
        };
        // Against the clock alone there is no point in counting a size first, and it may be vast.
        let mut affordable = cases.map(|budget| sizes_within(space, budget));
        let rounds = (0..MAX_LISTED_SIZE).map_while(move |size| {
            let is_wanted = self.engines.contains(&Engine::Exhaustive)
                && affordable.as_mut().is_none_or(|sizes| sizes.next().is_some());
            let mut cases = is_wanted.then(|| space.all_of_size(size))??;
            let batches = iter::from_fn(move || {
                let chunk = Vec::from_iter(cases.by_ref().take(CASES_PER_BATCH));
                let origin = Origin::Engine(Engine::Exhaustive);
                (!chunk.is_empty())
                    .then(|| Batch::new(origin, |_| Ok(trials(chunk, Effort::THOROUGH))))
            });
            Some(Round { listed_size: Some(size), ..Round::new(batches) })
        });
        Phase::in_rounds("tiny", Allotment::Share(share), rounds)
    }

    /// The numbers of the random cases that every solution gets.
    pub fn least_random(self) -> Range<u64> {
        0..self.all_random().end.min(LEAST_RANDOM)
    }

    pub fn further_random(self) -> Range<u64> {
        self.least_random().end..self.all_random().end
    }

    pub fn all_random(self) -> Range<u64> {
        0..if self.random_engines().next().is_some() { self.cases.unwrap_or(u64::MAX) } else { 0 }
    }

    /// The engines take turns. A case's number decides it, together with the seed.
    pub fn random(self, numbers: Range<u64>) -> impl Iterator<Item = RandomBatch> + Send + 'a {
        let end = numbers.end;
        let starts = numbers.step_by(CASES_PER_BATCH).zip(self.random_engines().cycle());
        starts.map(move |(start, engine)| RandomBatch {
            engine,
            limits: self.limits,
            seed: seed_of(self.seed, start),
            cases: (end - start).min(CASES_PER_BATCH as u64) as usize,
        })
    }

    /// A phase of nothing but those.
    pub fn random_phase(
        self,
        space: &'a dyn CaseSpace,
        allotment: Allotment,
        numbers: Range<u64>,
    ) -> Phase<'a> {
        Phase::new("random", allotment, self.random(numbers).map(|batch| batch.of(space)))
    }

    fn random_engines(self) -> impl Iterator<Item = Engine> + Clone + Send + 'a {
        self.engines.iter().copied().filter(|&engine| engine != Engine::Exhaustive)
    }
}

pub struct RandomBatch {
    engine: Engine,
    limits: Limits,
    pub seed: u64,
    pub cases: usize,
}

impl RandomBatch {
    pub fn of(self, space: &dyn CaseSpace) -> Batch<'_> {
        let Self { engine, limits, seed, cases } = self;
        let make =
            move |_| Ok(trials(engine.cases(space, seed, limits).take(cases), Effort::QUICK));
        Batch::new(Origin::Engine(engine), make)
    }
}

fn trials(cases: impl IntoIterator<Item = Case>, effort: Effort) -> impl Iterator<Item = Trial> {
    let trial = move |(index, case)| Trial::new(case, effort.with_laws(index % LAWS_EVERY == 0));
    cases.into_iter().enumerate().map(trial)
}

pub fn seed_of(seed: u64, number: u64) -> u64 {
    fingerprint([seed, number].map(u64::to_le_bytes).as_flattened())
}
