//! A report blames the right party, and claims only what was shown.

use std::{fmt, fs};

use dpcheck::{
    Answer, Draw, Engine, Input, InputError, Law, OutOfSteps, Problem, Relation, Steps, Test,
};

use crate::failure_of;

/// Doubles a number, with the mistake that `BUG` selects.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Twice<const BUG: char>(usize);

impl<const BUG: char> Twice<BUG> {
    fn answer(&self, wrong: bool) -> Answer {
        (2 * self.0 as u64 + u64::from(wrong)).into()
    }

    /// With `L`, that is on a tiny case that is not the first of its size, and on all random ones.
    fn shared_mistake(&self) -> bool {
        (BUG == 'L' && (self.0 == 1 || self.0 >= 400)) || (BUG == 'B' && self.0 == 50)
    }
}

impl<const BUG: char> fmt::Display for Twice<BUG> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.0)
    }
}

impl<const BUG: char> Problem for Twice<BUG> {
    const NAME: &str = "twice";
    const LAWS: &[Law<Self>] = &[Law {
        name: "the answer is even",
        check: |_, answer| {
            if answer[0].to_u64().unwrap() % 2 == 0 { Ok(()) } else { Err("odd".into()) }
        },
    }];

    const RELATIONS: &[Relation<Self>] = &[Relation {
        name: "900 more adds 1800",
        derive: |case| case.0.checked_sub(900).filter(|_| "DB".contains(BUG)).map(Self),
        holds: |answer, less| answer.parse() == less.parse().map(|less: u64| less + 1800),
    }];

    fn parse(input: &mut Input) -> Result<Self, InputError> {
        Ok(Self(input.list("N", 1, 0..=999)?[0]))
    }

    fn naive(&self, _: &mut Steps) -> Result<Answer, OutOfSteps> {
        Ok(self.answer(self.shared_mistake() || (BUG == 'N' && self.0 >= 7)))
    }

    fn memo(&self) -> Answer {
        self.answer(self.shared_mistake() || (BUG == 'S' && self.0 >= 400))
    }

    fn table(&self) -> Answer {
        let wrong = (BUG == 'S' && (7..400).contains(&self.0)) || (BUG == 'D' && self.0 == 50);
        self.answer(self.shared_mistake() || wrong)
    }

    fn generate(draw: &mut Draw) -> Self {
        Self(draw.pick(400..=999))
    }

    fn size(&self) -> usize {
        self.0 / 100
    }

    fn simpler(&self) -> impl Iterator<Item = Self> {
        (if "DB".contains(BUG) { 400 } else { 2 }..self.0).map(Self)
    }

    fn all_of_size(size: usize) -> Option<impl Iterator<Item = Self> + Send> {
        (size < 10).then(|| (100 * size..100 * size + 100).map(Self))
    }
}

/// The report, and the contents of the files saved, `.in` first.
pub fn failure_and_files<P: Problem>(run: impl FnOnce(Test<P>)) -> (String, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    let report = failure_of(|| run(Test::new().regressions(folder.path())));
    let saved = fs::read_dir(folder.path().join(P::NAME)).into_iter().flatten();
    let mut files: Vec<_> = saved.map(|file| file.unwrap().path()).collect();
    files.sort();
    (report, files.iter().map(|path| fs::read_to_string(path).unwrap()).collect())
}

#[test]
fn a_broken_law_is_minimal_only_if_the_smaller_cases_were_held_to_it() {
    let (_, saved) = failure_and_files(Test::<Twice<'L'>>::verify);
    assert_eq!(saved, ["1\n"]);
}

#[test]
fn a_naive_solver_that_differs_from_two_that_agree_is_named_and_no_answer_is_saved() {
    let (report, saved) = failure_and_files(Test::<Twice<'N'>>::verify);
    assert!(report.contains("the naive solver disagrees"), "{report}");
    assert_eq!(saved, ["7\n"]);
}

#[test]
fn a_broken_solver_is_not_blamed_on_the_function_under_test() {
    let (report, _) = failure_and_files::<Twice<'N'>>(|test| test.check(|case| 2 * case.0));
    assert!(report.contains("own solvers are at fault, not the function"), "{report}");
}

#[test]
fn shrinking_does_not_slip_from_one_solver_to_another() {
    let (report, saved) =
        failure_and_files::<Twice<'S'>>(|test| test.engine(Engine::Proptest).verify());
    assert!(report.contains("the memo solver disagrees"), "{report}");
    assert_eq!(saved, ["400\n", "800\n"]);
}

#[test]
fn a_broken_law_reports_the_derived_case_if_a_solver_is_wrong_there() {
    let (report, saved) = failure_and_files::<Twice<'D'>>(|test| {
        test.engine(Engine::Proptest).cases(200_000).verify();
    });
    assert!(report.contains("naive:    100\nmemo:     100\ntable:    101"), "{report}");
    assert_eq!(saved, ["50\n", "100\n"]);
}

#[test]
fn a_broken_law_shows_both_inputs_if_the_solvers_agree_on_both() {
    let (report, saved) = failure_and_files::<Twice<'B'>>(|test| {
        test.engine(Engine::Proptest).cases(200_000).verify();
    });
    let both = "Input:\n    950\nIts answer: 1900\nDerived input:\n    50\nIts answer: 101";
    assert!(report.contains(both), "{report}");
    assert_eq!(saved, ["950\n"]);
}
