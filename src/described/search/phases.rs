//! The order in which a described problem's cases are tried: the cheapest first.

use std::hash::{BuildHasher, RandomState};
use std::iter;
use std::ops::Range;
use std::sync::{Arc, Mutex};

use fastrand::Rng;
use fnv::FnvHashSet;
use itertools::iproduct;

use super::space::{NO_PANIC, Space};
use crate::described::generate::accepted::Accepted;
use crate::described::generate::extremes::{self, Extreme};
use crate::described::generate::tactics::answers::{self, CasesByAnswer};
use crate::described::generate::tactics::sketches::Sketches;
use crate::error::Error;
use crate::task::Allotment::{self, LeastWork, Share, Unlimited};
use crate::task::{
    Batch, Case, CaseSpace, Effort, FixedKind, Origin, Passed, Phase, Plan, RandomBatch, Round,
    Trial, seed_of,
};

const CASES_PER_GENERATOR: u64 = 64;
/// With a number of random cases, there is one sketch, and one large case, for so many.
const CASES_PER_SKETCH: u64 = 20;
const CASES_PER_LARGE: u64 = 500;
/// However much time there is, since something is kept of each.
const MAX_SKETCHES: u64 = 20_000;
/// A program that is slow on large cases is the likeliest to be too slow on one, so the first few
/// get more time than the rest.
const FIRST_LARGE: u64 = 12;
/// In random cases. Each round mutates what the rounds before it have found.
const FIRST_ROUND: u64 = 512;
const LONGEST_ROUND: u64 = 4096;
const MUTATED_EVERY: usize = 4;
const OFFSPRING_ROUND: u64 = 128;

/// What the cases so far have shown, for choosing later ones.
#[derive(Default)]
struct Findings {
    by_answer: CasesByAnswer,
    sketches: Sketches,
    accepted: Accepted,
    /// How many of the random cases the validators let through.
    valid_random: u64,
}

type Shared = Arc<Mutex<Findings>>;

pub fn phases<'a>(space: &'a Space, plan: Plan<'a>) -> Vec<Phase<'a>> {
    let findings = &Shared::default();
    let large = plan.cases.map_or(u64::MAX, |cases| cases / CASES_PER_LARGE);
    let samples = Phase::fixed("fixed", Unlimited, || space.fixed_cases(FixedKind::Sample));
    vec![
        samples.told(noting(findings, Findings::add_valid)),
        plan.tiny(space).told(noting(findings, Findings::add_valid)),
        at_bounds(space, extremes::short(&space.maker)).told(noting(findings, Findings::add_valid)),
        from_generators(space, plan.seed, findings),
        random(space, plan, LeastWork, plan.least_random(), findings),
        like_the_accepted(space, plan, Share(0.3), findings),
        // Each may cost a program its whole time limit, so small cases have gone first.
        at_bounds(space, extremes::full_size(&space.maker)),
        mid_size(space, plan, Share(0.1), findings),
        large_cases(space, plan, Share(0.4), 0..large.min(FIRST_LARGE), findings),
        large_cases(space, plan, Share(0.12), FIRST_LARGE..large, findings),
        random(space, plan, Share(1.0), plan.further_random(), findings),
    ]
}

impl Findings {
    fn add_valid(&mut self, passed: &Passed) {
        self.accepted.add(&passed.case);
    }

    fn add_random(&mut self, passed: &Passed) {
        self.add_valid(passed);
        self.by_answer.add(passed);
        self.valid_random += 1;
    }
}

fn noting(findings: &Shared, note: fn(&mut Findings, &Passed)) -> impl Fn(&Passed) + use<> {
    let findings = findings.clone();
    move |passed| note(&mut findings.lock().expect(NO_PANIC), passed)
}

fn at_bounds(space: &Space, extremes: Vec<Extreme>) -> Phase<'_> {
    // With few names, several kinds of case come out the same.
    let (hasher, seen) = (RandomState::new(), Mutex::<FnvHashSet<u64>>::default());
    let is_new = Arc::new(move |case: &Case| {
        let hash = hasher.hash_one(case);
        seen.lock().expect(NO_PANIC).insert(hash)
    });
    let batch = move |extreme: Extreme| {
        let (origin, is_new) = (
            Origin::Fixed { kind: extreme.kind(), name: extreme.name(&space.maker.model) },
            is_new.clone(),
        );
        Batch::new(origin, move |deadline| {
            let fixed = extreme.make(&space.maker, deadline).filter(|it| is_new(&it.case));
            Ok(fixed.map(|it| it.into_trial()))
        })
    };
    Phase::new("fixed", LeastWork, extremes.into_iter().map(batch))
}

fn from_generators<'a>(space: &'a Space, seed: u64, findings: &Shared) -> Phase<'a> {
    let mut rng = Rng::with_seed(seed);
    let batches =
        iproduct!(&space.generators, 0..CASES_PER_GENERATOR).map(move |(generator, _)| {
            // A seed that fits any language's int.
            let seed = rng.u64(1..1 << 31);
            let name = format!("{} {seed}", generator.name());
            Batch::new(Origin::Fixed { kind: FixedKind::Supplied, name: name.clone() }, move |_| {
                let case =
                    space.read(&mut generator.generate(seed)?.as_bytes()).map_err(|error| {
                        Error::Other(format!("`{name}` printed a case that is not valid: {error}"))
                    })?;
                Ok(quickly(Some(case)))
            })
        });
    let note = noting(findings, Findings::add_valid);
    Phase::new("generated", LeastWork, batches).told(move |passed| {
        space.add_parent(&passed.case);
        note(passed);
    })
}

fn random<'a>(
    space: &'a Space,
    plan: Plan<'a>,
    allotment: Allotment,
    mut numbers: Range<u64>,
    findings: &Shared,
) -> Phase<'a> {
    let note = noting(findings, Findings::add_random);
    if !space.maker.tactics.has(&answers::TACTIC) {
        return plan.random_phase(space, allotment, numbers).told(note);
    }
    let findings = findings.clone();
    let rounds = iter::from_fn(move || {
        let length = numbers.start.next_multiple_of(FIRST_ROUND).clamp(FIRST_ROUND, LONGEST_ROUND);
        let round = numbers.start..numbers.end.min(numbers.start + length);
        numbers.start = round.end;
        let parents =
            (!round.is_empty()).then(|| findings.lock().expect(NO_PANIC).by_answer.parents())?;
        Some(Round::new(plan.random(round).enumerate().map(move |(index, batch)| {
            let is_mutated = index % MUTATED_EVERY == MUTATED_EVERY - 1 && !parents.is_empty();
            if is_mutated { mutants(space, parents.clone(), batch) } else { batch.of(space) }
        })))
    });
    Phase::in_rounds("random", allotment, rounds).told(note)
}

/// It has cases only if the validators have rejected most of the random ones.
fn like_the_accepted<'a>(
    space: &'a Space,
    plan: Plan<'a>,
    allotment: Allotment,
    findings: &Shared,
) -> Phase<'a> {
    let (note, findings) = (noting(findings, Findings::add_valid), findings.clone());
    let round = move |first: u64| {
        let Findings { accepted, valid_random, .. } = &*findings.lock().expect(NO_PANIC);
        let (accepted, end) = (Arc::new(accepted.clone()), plan.all_random().end);
        let batch = move |batch: RandomBatch| {
            let (accepted, mut rng) = (accepted.clone(), Rng::with_seed(!batch.seed));
            let make = move |_| accepted.offspring(&space.maker, &mut rng);
            Batch::new(Origin::Offspring, move |_| Ok(quickly((0..batch.cases).filter_map(make))))
        };
        let batches = plan.random(first..end.min(first + OFFSPRING_ROUND)).map(batch);
        (2 * valid_random < plan.least_random().end).then(|| Round::new(batches))
    };
    let rounds = plan.all_random().step_by(OFFSPRING_ROUND as usize).map_while(round);
    Phase::in_rounds("like-valid", allotment, rounds).told(note)
}

/// In place of the batch.
fn mutants(space: &Space, parents: Arc<[Case]>, batch: RandomBatch) -> Batch<'_> {
    let mut rng = Rng::with_seed(batch.seed);
    let mutant = move |_| space.maker.mutated(&parents[rng.usize(..parents.len())], &mut rng);
    Batch::new(Origin::Mutation, move |_| Ok(quickly((0..batch.cases).filter_map(mutant))))
}

fn mid_size<'a>(
    space: &'a Space,
    plan: Plan,
    allotment: Allotment,
    findings: &Shared,
) -> Phase<'a> {
    let (count, first_seed) =
        (plan.cases.map_or(MAX_SKETCHES, |it| it / CASES_PER_SKETCH), !plan.seed);
    let batches = (0..count).map(move |number| {
        let seed = seed_of(first_seed, number);
        Batch::new(Origin::Sketch { seed }, move |_| Ok(quickly(space.sketch(seed))))
    });
    Phase::new("mid-size", allotment, batches)
        .told(noting(findings, |findings, passed| findings.sketches.add(passed)))
}

/// Two of each three are those whose sketches promised the most, while they last.
fn large_cases<'a>(
    space: &'a Space,
    plan: Plan<'a>,
    allotment: Allotment,
    numbers: Range<u64>,
    findings: &Shared,
) -> Phase<'a> {
    let findings = findings.clone();
    let round = move || {
        // A number of cases promises the same ones each time, so times cannot choose those.
        let chosen = findings.lock().expect(NO_PANIC).sketches.most_promising(plan.cases.is_none());
        Round::new(numbers.map(move |number| {
            let chosen = chosen.get((number - number / 3) as usize).filter(|_| number % 3 < 2);
            let seed = chosen.copied().unwrap_or(seed_of(plan.seed, number));
            Batch::new(Origin::Large, move |deadline| Ok(quickly(space.large(seed, deadline))))
        }))
    };
    Phase::in_rounds("large", allotment, iter::once_with(round))
}

fn quickly(cases: impl IntoIterator<Item = Case>) -> impl Iterator<Item = Trial> {
    cases.into_iter().map(|case| Trial::new(case, Effort::QUICK))
}
