//! The search and the shrinker, on a problem that is not a `Problem`: say a number below 100 back.

use std::io::Read;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::examine::Examiner;
use super::search::{Settings, search};
use super::shrink::{CutOff, Shrunk, shrink};
use crate::error::Result;
use crate::task::engines::Cleared;
use crate::task::*;

/// Ten numbers share each size. None has a simpler neighbour, so only listing can shrink one.
struct Numbers;

fn case(number: usize) -> Case {
    Case::new(number, number / 10)
}

fn number(case: &Case) -> usize {
    *case.value()
}

impl CaseSpace for Numbers {
    fn read(&self, bytes: &mut dyn Read) -> std::result::Result<Case, InputError> {
        Input::read_whole(bytes, |input| Ok(case(input.list("N", 1, 0..=99)?[0])))
    }

    fn generate(&self, _: &mut Draw) -> Option<Case> {
        Some(case(99))
    }

    fn is_within_judge_limits(&self, _: &Case) -> bool {
        true
    }

    fn simpler<'a>(&'a self, case: &'a Case) -> Moves<'a> {
        assert_ne!(number(case), 66);
        Box::new(std::iter::empty())
    }

    fn all_of_size(&self, size: usize) -> Option<Box<dyn Iterator<Item = Case> + Send + '_>> {
        (size < 10).then(|| Box::new((10 * size..10 * size + 10).map(case)) as _)
    }

    fn is_listed(&self, case: &Case) -> bool {
        number(case) != 77
    }

    fn phases<'a>(&'a self, plan: Plan<'a>) -> Vec<Phase<'a>> {
        vec![plan.tiny(self)]
    }

    fn fixed_cases(&self, _: FixedKind) -> Vec<FixedCase> {
        Vec::new()
    }

    fn picture(&self, _: &Case, _: Detail) -> Option<String> {
        None
    }
}

struct Echo {
    unknown: Option<usize>,
    consulted: Arc<AtomicU64>,
}

impl Oracle for Echo {
    fn consult(&self, question: &Question) -> Result<Ruling> {
        self.consulted.fetch_add(1, Relaxed);
        if self.unknown == Some(number(&question.trial.case)) {
            return Ok(Ruling::Unknown);
        }
        let answer = self.solve(&question.trial.case, None)?;
        Ok(Ruling::Known(Known {
            answer,
            evidence: Evidence::AllSolvers,
            within_judge_limits: true,
            is_assured: true,
            was_warm: false,
            has_changed: false,
        }))
    }

    fn solve(&self, case: &Case, _: Option<&str>) -> Result<Answer> {
        Ok(number(case).into())
    }

    fn is_valid(&self, _: &Case) -> Result<bool> {
        Ok(true)
    }

    fn basis(&self) -> Basis {
        Basis::Solvers { laws: 0 }
    }
}

fn task(unknown: Option<usize>, consulted: Arc<AtomicU64>) -> Task {
    Task {
        name: "echo".into(),
        alias: None,
        is_editable: false,
        skipped: Vec::new(),
        setup: Setup::new(Duration::ZERO, 0),
        space: Arc::new(Numbers),
        oracle: Box::new(Echo { unknown, consulted }),
        checker: Arc::new(SameTokens),
        faults: Vec::new(),
        fuzzer_faults: Vec::new(),
        symptoms: Vec::new(),
    }
}

fn solution(wrong_on: &'static [usize], crashes_on: &'static [usize]) -> impl Solution {
    let solve = move |case: &Case| {
        assert!(!crashes_on.contains(&number(case)));
        Some(if wrong_on.contains(&number(case)) { "?".into() } else { case.to_string() })
    };
    Function { name: None, solve }
}

/// For each solution, the number that it first fails on and the cases cleared before that.
fn first_failures(
    task: &Task,
    solutions: &[&dyn Solution],
    jobs: usize,
) -> Vec<Option<(usize, u64)>> {
    let settings = Settings { jobs, ..Settings::new(Limits::Judge) };
    let phases = task.space.phases(Plan::new(0, Limits::Judge, Some(100)));
    let failures = search(task, solutions, phases, &settings).unwrap().failures.into_iter();
    failures.map(|found| found.map(|it| (number(&it.failure.case), it.cleared.cases))).collect()
}

#[test]
fn each_solution_gets_its_own_first_failure_from_one_answer_a_case() {
    for jobs in [1, 4] {
        let consulted = Arc::new(AtomicU64::new(0));
        let (late, right, early) =
            (solution(&[71, 72], &[]), solution(&[], &[]), solution(&[40], &[15]));
        let found = first_failures(&task(None, consulted.clone()), &[&late, &right, &early], jobs);
        assert_eq!(found, [Some((71, 70)), None, Some((15, 10))]);
        assert_eq!(consulted.load(Relaxed), 100);
    }
}

#[test]
fn where_the_answer_is_unknown_only_a_crash_fails() {
    let (wrong, crashing) = (solution(&[23], &[]), solution(&[], &[23]));
    let found = first_failures(&task(Some(23), Arc::default()), &[&wrong, &crashing], 2);
    assert_eq!(found, [None, Some((23, 20))]);
}

fn shrink_from(start: usize, solution: impl Solution, unknown: Option<usize>) -> Shrunk {
    let task = task(unknown, Arc::default());
    let examiner = Examiner::new(&task, Limits::Judge);
    let trial = Trial::new(case(start), Effort::QUICK);
    let Ruling::Broken(failure) = examiner.examine(&trial, Some(&solution)).unwrap() else {
        panic!("it passed");
    };
    shrink(failure, examiner, Some(&solution), Some(Cleared::default())).unwrap()
}

/// The number that a failure on `start` shrinks to, and the count in the claim of minimality.
fn shrunk(start: usize, solution: impl Solution, unknown: Option<usize>) -> (usize, Option<u64>) {
    let shrunk = shrink_from(start, solution, unknown);
    (number(&shrunk.failure.case), shrunk.minimal)
}

#[test]
fn a_panic_in_the_shrinker_is_reported_and_the_failure_kept() {
    let Shrunk { failure, minimal, cut_off } = shrink_from(66, solution(&[66], &[]), None);
    assert_eq!((number(&failure.case), minimal), (66, None));
    assert!(matches!(cut_off, Some(CutOff::Panic(message)) if message.contains("tests.rs")));
}

#[test]
fn minimality_is_shown_by_trying_every_smaller_case() {
    assert_eq!(shrunk(85, solution(&[85], &[]), None), (85, Some(80)));
    assert_eq!(shrunk(85, solution(&[85, 34], &[]), None), (34, Some(30)));
}

#[test]
fn minimality_is_not_claimed_past_a_case_that_was_not_seen_to_pass() {
    assert_eq!(shrunk(85, solution(&[85], &[12]), None), (85, None));
    assert_eq!(shrunk(85, solution(&[85], &[]), Some(12)), (85, None));
}

#[test]
fn minimality_is_not_claimed_for_a_case_that_the_list_only_stands_in_for() {
    assert_eq!(shrunk(77, solution(&[77], &[]), None), (77, None));
}

#[test]
fn a_deadline_that_keeps_the_least_work_from_being_done_is_reported() {
    for (time, cut_short) in [(None, false), (Some(Duration::ZERO), true)] {
        let task = task(None, Arc::default());
        let phase = Plan::new(0, Limits::Judge, None).random_phase(
            &*task.space,
            Allotment::LeastWork,
            0..9,
        );
        let settings = Settings { time, ..Settings::new(Limits::Judge) };
        let record = search(&task, &[], vec![phase], &settings).unwrap().record;
        assert_eq!((record.cut_short, record.tally.cases == 9), (cut_short, !cut_short));
    }
}

#[test]
fn a_phase_is_told_of_its_cases_in_order_before_it_makes_its_next_round() {
    let (task, told) = (task(None, Arc::default()), std::sync::Mutex::new(vec![0]));
    let round = || {
        let last = *told.lock().unwrap().last().unwrap();
        let trial = |number| Batch::one(Origin::OwnTest, Trial::new(case(number), Effort::QUICK));
        Round::new((last + 1..=last + 20).map(trial))
    };
    let phase =
        Phase::in_rounds("counting", Allotment::Unlimited, std::iter::repeat_with(round).take(3));
    let phase = phase.told(|passed| told.lock().unwrap().push(number(&passed.case)));
    search(&task, &[], vec![phase], &Settings { jobs: 4, ..Settings::new(Limits::Judge) }).unwrap();
    assert_eq!(told.into_inner().unwrap(), Vec::from_iter(0..=60));
}
