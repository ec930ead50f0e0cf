//! A described problem's cases, as the harness sees them.

use std::collections::HashMap;
use std::io::Read;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, RwLock};

use fastrand::Rng;
use itertools::Itertools;

use crate::described::case::instance::Instance;
use crate::described::case::picture;
use crate::described::case::summary::summary;
use crate::described::generate::assemble::DeadEnd;
use crate::described::generate::choosers::{Listing, ORDER};
use crate::described::generate::extremes;
use crate::described::generate::maker::Maker;
use crate::described::generate::parts::parts;
use crate::described::generate::tactics::{Below, LARGE, SAMPLES, TINY, sketches};
use crate::described::language::mistake::Span;
use crate::described::shrink;
use crate::error::Result;
use crate::parallel::{cores, map_in_parallel};
use crate::task::{
    Case, CaseSpace, Deadline, Detail, Draw, FixedCase, FixedKind, InputError, Moves, Obstacle,
    Phase, Plan, Scale,
};

/// Styles that are tried for one case, before a known case has to do.
const MAX_STYLES: usize = 20;
/// One random case in this many is a mutation of a sample, or of a user's generated case.
const MUTATED_ONE_IN: usize = 6;
const MAX_MUTATED_SIZE: usize = 2000;
/// A case of this size costs about as much as starting a program. A larger one is that much rarer.
const CHEAP_SIZE: usize = 500;
/// Listing stops at the size where it has built this many cases in all.
const MAX_LISTED_BUILDS: usize = 30_000;
/// A build that takes all the work allowed counts as so many.
const BUILDS_IF_WORN_OUT: usize = 500;
pub const NO_PANIC: &str = "nothing panics while it holds a lock";

/// A user's program that prints a case for each seed.
pub trait Generator: Send + Sync {
    fn name(&self) -> &str;
    fn generate(&self, seed: u64) -> Result<String>;
}

pub struct Space {
    pub(super) maker: Arc<Maker>,
    samples: Vec<FixedCase>,
    pub(super) generators: Vec<Box<dyn Generator>>,
    reference_texts: Vec<String>,
    /// The most that a generated case can be.
    full_size: usize,
    /// A valid case, for when generating keeps failing.
    example: Case,
    /// The samples and the generators' cases, of which some random cases are mutations.
    parents: RwLock<Vec<Case>>,
    listed: Mutex<Listed>,
    tries: AtomicU64,
    /// By the constraint that was in the way.
    rejected: Mutex<HashMap<Span, usize>>,
}

#[derive(Default)]
struct Listed {
    by_size: Vec<Arc<[Case]>>,
    builds: usize,
}

impl Space {
    pub fn new(
        maker: Arc<Maker>,
        samples: Vec<FixedCase>,
        generators: Vec<Box<dyn Generator>>,
        reference_texts: Vec<String>,
        example: Case,
    ) -> Self {
        let space = Self {
            full_size: *maker.sizes().end(),
            maker,
            samples,
            generators,
            reference_texts,
            example,
            parents: RwLock::default(),
            listed: Mutex::default(),
            tries: AtomicU64::default(),
            rejected: Mutex::default(),
        };
        space.samples.iter().for_each(|sample| space.add_parent(&sample.case));
        space
    }

    pub(super) fn add_parent(&self, case: &Case) {
        if case.size() <= MAX_MUTATED_SIZE {
            self.parents.write().expect(NO_PANIC).push(case.clone());
        }
    }

    fn mutant(&self, draw: &mut Draw) -> Option<Case> {
        let parents = self.parents.read().expect(NO_PANIC);
        if parents.is_empty() || !self.maker.tactics.has(&SAMPLES) || !draw.one_in(MUTATED_ONE_IN) {
            return None;
        }
        self.maker.mutated(&parents[draw.pick(0..=parents.len() - 1)], &mut draw.rng())
    }

    fn random(&self, scale: Scale, deadline: Deadline, below: Below) -> Option<Case> {
        self.tries.fetch_add(1, Relaxed);
        let span = match self.maker.random(scale, deadline, below) {
            Ok(case) => return Some(case),
            Err(DeadEnd::Stuck(span) | DeadEnd::Repeat(span) | DeadEnd::WornOut(span)) => span,
            Err(DeadEnd::TooLarge) => Span::default(),
            Err(DeadEnd::Stopped) => return None,
        };
        *self.rejected.lock().expect(NO_PANIC).entry(span).or_default() += 1;
        None
    }

    pub(super) fn large(&self, seed: u64, deadline: Deadline) -> Option<Case> {
        let (scale, mut rng) = large_scale(seed);
        let is_wanted = self.maker.tactics.has(&LARGE);
        is_wanted.then(|| self.random(scale, deadline, &mut |limit| rng.usize(..limit)))?
    }

    /// The large case of this seed, at a size that costs far less.
    pub(super) fn sketch(&self, seed: u64) -> Option<Case> {
        let (scale, mut rng) = large_scale(seed);
        let is_wanted =
            [LARGE, sketches::TACTIC].iter().all(|tactic| self.maker.tactics.has(tactic));
        is_wanted.then(|| self.maker.sketch(scale, &mut |limit| rng.usize(..limit)))?
    }

    fn learn_from(&self, solution_texts: &[String]) {
        let inputs = self.samples.iter().map(|sample| sample.case.to_string());
        let outputs = self.samples.iter().filter_map(|it| Some(it.given.as_ref()?.to_string()));
        let programs = self.reference_texts.iter().chain(solution_texts).map(String::as_str);
        self.maker.learn(&inputs.chain(outputs).collect_vec(), &programs.collect_vec());
    }

    fn list(&self, size: usize, builds: &mut usize) -> Option<Arc<[Case]>> {
        let (mut listing, mut cases) = (Listing::new(&self.maker.model, size), Vec::new());
        loop {
            *builds += 1;
            if *builds > MAX_LISTED_BUILDS {
                return None;
            }
            match self.maker.assemble(&mut listing, size) {
                Ok(case) if case.size() == size => cases.push(case),
                Err(DeadEnd::WornOut(_)) => *builds += BUILDS_IF_WORN_OUT,
                _ => {}
            }
            if !listing.advance() {
                return Some(cases.into_iter().sorted().dedup().collect());
            }
        }
    }
}

impl CaseSpace for Space {
    fn read(&self, bytes: &mut dyn Read) -> std::result::Result<Case, InputError> {
        self.maker.read(bytes)
    }

    fn generate(&self, draw: &mut Draw) -> Option<Case> {
        if let Some(mutant) = self.mutant(draw) {
            return Some(mutant);
        }
        let (mut scale, mut rng) = (draw.scale(), draw.rng());
        if !self.maker.tactics.has(&LARGE) || rng.usize(..self.full_size.max(1)) > CHEAP_SIZE {
            scale = scale.min(Scale::Medium);
        }
        // A fuzzer chooses each value of a small case itself.
        let is_guided = draw.is_from_bytes() && scale == Scale::Small;
        for tried in 0..MAX_STYLES {
            let below = &mut |limit: usize| {
                if is_guided && tried == 0 { draw.pick(0..=limit - 1) } else { rng.usize(..limit) }
            };
            if let Some(case) = self.random(scale, Deadline::NEVER, below) {
                return Some(case);
            }
            // Large failures are costly, and some constraints can only be met by chance.
            if tried > 0 {
                scale = scale.min(Scale::Medium);
            }
        }
        Some(self.example.clone())
    }

    fn phases<'a>(&'a self, plan: Plan<'a>) -> Vec<Phase<'a>> {
        self.learn_from(plan.solution_texts);
        super::phases::phases(self, plan)
    }

    fn is_within_judge_limits(&self, _: &Case) -> bool {
        true
    }

    fn simpler<'a>(&'a self, case: &'a Case) -> Moves<'a> {
        Box::new(shrink::simpler(&self.maker, Instance::data(case), case.size()))
    }

    fn all_of_size(&self, size: usize) -> Option<Box<dyn Iterator<Item = Case> + Send + '_>> {
        if !self.maker.tactics.has(&TINY) || size > self.full_size {
            return None;
        }
        let Listed { by_size, builds } = &mut *self.listed.lock().expect(NO_PANIC);
        while by_size.len() <= size {
            by_size.push(self.list(by_size.len(), builds)?);
        }
        let cases = by_size[size].clone();
        Some(Box::new((0..cases.len()).map(move |index| cases[index].clone())))
    }

    fn is_listed(&self, _: &Case) -> bool {
        false
    }

    fn partial_listing(&self) -> Option<&'static str> {
        Some(ORDER)
    }

    fn fixed_cases(&self, kind: FixedKind) -> Vec<FixedCase> {
        let extremes = match kind {
            FixedKind::Sample => return self.samples.clone(),
            FixedKind::Edge => extremes::short(&self.maker),
            FixedKind::Slow => extremes::full_size(&self.maker),
            FixedKind::Sweep | FixedKind::Supplied => Vec::new(),
        };
        let cases = map_in_parallel(cores(), extremes, |it| it.make(&self.maker, Deadline::NEVER));
        cases.into_iter().flatten().collect()
    }

    fn large_case(&self, seed: u64) -> Option<Case> {
        self.learn_from(&[]);
        self.large(seed, Deadline::NEVER)
    }

    fn parts(&self, case: &Case) -> Vec<Case> {
        parts(&self.maker, Instance::data(case)).unwrap_or_default()
    }

    fn summary(&self, case: &Case) -> Option<String> {
        Some(summary(&self.maker.model, Instance::data(case)))
    }

    fn picture(&self, case: &Case, detail: Detail) -> Option<String> {
        (detail == Detail::Table).then(|| picture::draw(&self.maker.model, Instance::data(case)))
    }

    fn obstacle(&self) -> Option<Obstacle> {
        let by_constraint = self.rejected.lock().expect(NO_PANIC);
        Some(Obstacle {
            constraint: self.maker.model.text[commonest(by_constraint.clone())?.range()].into(),
            rejected: by_constraint.values().sum::<usize>() as u64,
            tried: self.tries.load(Relaxed),
        })
    }
}

/// Of constraints, each with how often it was in the way.
pub fn commonest(counts: HashMap<Span, usize>) -> Option<Span> {
    counts.into_iter().max_by_key(|&(span, count)| (count, span)).map(|(span, _)| span)
}

/// With the source of the case's other choices.
fn large_scale(seed: u64) -> (Scale, Rng) {
    let mut rng = Rng::with_seed(seed);
    (if rng.usize(..4) == 0 { Scale::Large } else { Scale::Maximum }, rng)
}
