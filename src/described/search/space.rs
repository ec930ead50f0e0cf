//! A described problem's cases, as the harness sees them.

use std::io::Read;
use std::iter;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};

use fastrand::Rng;
use fnv::FnvHashMap;
use itertools::Itertools;

use crate::described::case::instance::Instance;
use crate::described::case::picture;
use crate::described::case::summary::summary;
use crate::described::generate::assemble::DeadEnd;
use crate::described::generate::choosers::{Listing, ORDER};
use crate::described::generate::extremes;
use crate::described::generate::maker::Maker;
use crate::described::generate::parts::parts;
use crate::described::generate::tactics::{ANSWERS, Below, LARGE, SAMPLES, SKETCHES, TINY};
use crate::described::shrink;
use crate::error::{Error, Result};
use crate::task::{
    Answer, Case, CaseSpace, Detail, Draw, Edges, FixedCase, FixedKind, InputError, Moves, Scale,
};
use crate::text::{excerpt, grouped};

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
const CASES_PER_GENERATOR: u64 = 64;
const NO_PANIC: &str = "nothing panics while it holds a lock";

/// A user's program that prints a case for each seed.
pub trait Generator: Send + Sync {
    fn name(&self) -> &str;
    fn generate(&self, seed: u64) -> Result<String>;
}

pub struct Space {
    maker: Arc<Maker>,
    samples: Vec<FixedCase>,
    generators: Vec<Box<dyn Generator>>,
    /// The texts of the references.
    sources: Vec<String>,
    /// The most that a generated case can be.
    full_size: usize,
    /// A valid case, for when generating keeps failing.
    example: Case,
    supplied: OnceLock<Vec<Case>>,
    listed: Mutex<Listed>,
    built: AtomicU64,
    /// By the constraint that was in the way.
    rejected: Mutex<FnvHashMap<Range<usize>, u64>>,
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
        sources: Vec<String>,
        example: Case,
    ) -> Self {
        let (supplied, listed) = (OnceLock::new(), Mutex::default());
        Self {
            full_size: *maker.sizes().end(),
            sources,
            maker,
            samples,
            generators,
            example,
            supplied,
            listed,
            built: 0.into(),
            rejected: Mutex::default(),
        }
    }

    fn mutant(&self, draw: &mut Draw) -> Option<Case> {
        let samples = self.samples.iter().map(|sample| &sample.case);
        let parents = samples.chain(self.supplied.get().into_iter().flatten());
        let parents = parents.filter(|case| case.size() <= MAX_MUTATED_SIZE).collect_vec();
        if parents.is_empty() || !self.maker.tactics.has(&SAMPLES) || !draw.one_in(MUTATED_ONE_IN) {
            return None;
        }
        self.mutated(draw.choose(&parents), &mut draw.rng())
    }

    fn random(&self, scale: Scale, below: Below) -> Option<Case> {
        self.built.fetch_add(1, Relaxed);
        let span = match self.maker.random(scale, crate::task::Deadline::NEVER, below) {
            Ok(case) => return Some(case),
            Err(DeadEnd::Stuck(span) | DeadEnd::Repeat(span) | DeadEnd::WornOut(span)) => {
                span.range()
            }
            Err(DeadEnd::TooLarge) => 0..0,
            Err(DeadEnd::Stopped) => return None,
        };
        *self.rejected.lock().expect(NO_PANIC).entry(span).or_default() += 1;
        None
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
            if let Some(case) = self.random(scale, below) {
                return Some(case);
            }
            // Large failures are costly, and some constraints can only be met by chance.
            if tried > 0 {
                scale = scale.min(Scale::Medium);
            }
        }
        Some(self.example.clone())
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

    fn fixed_cases(&self) -> Vec<FixedCase> {
        let cases = self.samples.iter().cloned().chain(extremes::short(&self.maker));
        cases.unique_by(|fixed| fixed.case.clone()).collect()
    }

    fn slow_cases(&self) -> Vec<FixedCase> {
        let mut cases = extremes::full_size(&self.maker);
        cases.dedup_by(|one, other| one.case == other.case);
        cases
    }

    fn large_case(&self, seed: u64) -> Option<Case> {
        let (scale, mut rng) = large_scale(seed);
        self.maker
            .tactics
            .has(&LARGE)
            .then(|| self.random(scale, &mut |limit| rng.usize(..limit)))?
    }

    fn sketch(&self, seed: u64) -> Option<Case> {
        let (scale, mut rng) = large_scale(seed);
        let is_wanted = [LARGE, SKETCHES].iter().all(|tactic| self.maker.tactics.has(tactic));
        is_wanted.then(|| self.maker.sketch(scale, &mut |limit| rng.usize(..limit)))?
    }

    fn learn_from(&self, sources: &[String]) {
        let inputs = self.samples.iter().map(|sample| sample.case.to_string());
        let outputs =
            self.samples.iter().filter_map(|sample| Some(sample.given.as_ref()?.to_string()));
        let sources = self.sources.iter().chain(sources).map(String::as_str).collect_vec();
        self.maker.learn(&inputs.chain(outputs).collect_vec(), &sources);
    }

    fn follows_answers(&self) -> bool {
        self.maker.tactics.has(&ANSWERS)
    }

    fn mutated(&self, case: &Case, rng: &mut Rng) -> Option<Case> {
        let changes_one_in = case.size() / rng.usize(1..=3) + 1;
        let tries = iter::repeat_with(|| {
            self.maker.following(Instance::data(case), Some(changes_one_in), rng)
        });
        tries.take(MAX_STYLES).flatten().find(|mutant| mutant != case)
    }

    fn supplied_cases(&self, seed: u64) -> Result<Vec<FixedCase>> {
        let (mut rng, mut supplied) = (Rng::with_seed(seed), Vec::new());
        for generator in &self.generators {
            // A seed that fits any language's int.
            for seed in iter::repeat_with(|| rng.u64(1..1 << 31)).take(CASES_PER_GENERATOR as usize)
            {
                let name = format!("{} {seed}", generator.name());
                let case = self.read(&mut generator.generate(seed)?.as_bytes());
                let case = case.map_err(|error| {
                    Error::Other(format!("`{name}` printed a case that is not valid: {error}"))
                })?;
                supplied.push(FixedCase { kind: FixedKind::Supplied, name, case, given: None });
            }
        }
        self.supplied.get_or_init(|| supplied.iter().map(|it| it.case.clone()).collect());
        Ok(supplied)
    }

    fn edges(&self, _: &Case, _: &Answer, _: &mut Edges) {}

    fn parts(&self, case: &Case) -> Vec<Case> {
        parts(&self.maker, Instance::data(case)).unwrap_or_default()
    }

    fn summary(&self, case: &Case) -> Option<String> {
        Some(summary(&self.maker.model, Instance::data(case)))
    }

    fn picture(&self, case: &Case, detail: Detail) -> Option<String> {
        (detail == Detail::Table).then(|| picture::draw(&self.maker.model, Instance::data(case)))
    }

    fn remarks(&self) -> Vec<String> {
        let by_constraint = self.rejected.lock().expect(NO_PANIC);
        let Some((worst, _)) =
            by_constraint.iter().max_by_key(|(span, count)| (**count, span.start))
        else {
            return Vec::new();
        };
        let [rejected, built] =
            [by_constraint.values().sum(), self.built.load(Relaxed)].map(grouped);
        let worst = excerpt(&self.maker.model.text[worst.clone()]);
        vec![format!(
            "{rejected} of {built} tries at a random case were rejected, most over {worst}"
        )]
    }
}

/// With the source of the case's other choices.
fn large_scale(seed: u64) -> (Scale, Rng) {
    let mut rng = Rng::with_seed(seed);
    (if rng.usize(..4) == 0 { Scale::Large } else { Scale::Maximum }, rng)
}
