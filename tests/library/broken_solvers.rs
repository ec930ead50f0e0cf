//! Properties that are false on purpose must fail, and for the right reason.

use std::fmt;

use dpcheck::{Answer, Draw, Edges, Input, InputError, Law, OutOfSteps, Problem, Steps, Test};

use crate::reports::failure_and_files;

/// Doubles a number, with the mistake that `BUG` selects. The naive solver gives up past 50.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Double<const BUG: char>(pub usize);

impl<const BUG: char> Double<BUG> {
    fn answer(&self, wrong_in: &[char]) -> Answer {
        let wrong = wrong_in.contains(&BUG) && self.0 >= if BUG == 'L' { 70 } else { 7 };
        (2 * self.0 as u64 + u64::from(wrong)).into()
    }
}

impl<const BUG: char> fmt::Display for Double<BUG> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.0)
    }
}

impl<const BUG: char> Problem for Double<BUG> {
    const NAME: &str = "double";
    const LAWS: &[Law<Self>] = &[Law {
        name: "the answer is even",
        check: |_, answer| {
            if answer[0].to_u64().unwrap() % 2 == 0 { Ok(()) } else { Err("odd".into()) }
        },
    }];

    fn parse(input: &mut Input) -> Result<Self, InputError> {
        Ok(Self(input.list("N", 1, 0..=99)?[0]))
    }

    fn naive(&self, _: &mut Steps) -> Result<Answer, OutOfSteps> {
        if self.0 > 50 { Err(OutOfSteps) } else { Ok(self.answer(&['A'])) }
    }

    fn memo(&self) -> Answer {
        assert!(BUG != 'P' || self.0 < 7, "seven");
        self.answer(&['A'])
    }

    fn table(&self) -> Answer {
        self.answer(&['A', 'T', 'L'])
    }

    fn generate(draw: &mut Draw) -> Self {
        Self(draw.pick(0..=99))
    }

    fn size(&self) -> usize {
        self.0
    }

    fn simpler(&self) -> impl Iterator<Item = Self> {
        (0..self.0).map(Self)
    }

    fn edges(&self, _: &Answer, edges: &mut Edges) {
        edges.add("sixty", BUG != 'E' || self.0 == 60);
    }
}

/// The report, and the contents of the files saved, `.in` first.
fn verify<const BUG: char>(cases: u64) -> (String, Vec<String>) {
    failure_and_files(|test: Test<Double<BUG>>| test.cases(cases).verify())
}

#[test]
fn a_wrong_table_is_shown_with_each_solvers_answer_and_saved_with_the_naive_one() {
    let (report, saved) = verify::<'T'>(1000);
    assert!(report.contains("the table solver disagrees"), "{report}");
    assert!(report.contains("naive:    14\nmemo:     14\ntable:    15"), "{report}");
    assert!(
        report.contains("Replay: cargo test -- --exact broken_solvers::a_wrong_table"),
        "{report}"
    );
    assert_eq!(saved, ["7\n", "14\n"]);
}

#[test]
fn a_panic_is_a_runtime_error_with_its_message() {
    let (report, saved) = verify::<'P'>(1000);
    assert!(
        report.contains("runtime error: the memo solver panicked") && report.contains(": seven"),
        "{report}"
    );
    assert_eq!(saved, ["7\n", "14\n"]);
}

#[test]
fn where_the_naive_solver_cannot_decide_no_answer_is_saved() {
    let (report, saved) = verify::<'L'>(1000);
    assert!(
        report.contains("the memo and the table disagree")
            && report.contains("naive:    out of steps"),
        "{report}"
    );
    assert_eq!(saved, ["70\n"]);
}

#[test]
fn a_mistake_that_all_three_share_breaks_a_law() {
    let (report, saved) = verify::<'A'>(1000);
    assert!(report.contains("a law is broken: the answer is even"), "{report}");
    assert_eq!(saved, ["7\n"]);
}

#[test]
fn an_edge_that_the_naive_solver_never_finished_is_not_covered() {
    assert!(verify::<'E'>(1000).0.contains("left uncovered: sixty"));
}

#[test]
fn a_run_in_which_no_case_ran_fails() {
    assert!(verify::<'-'>(0).0.contains("nothing was checked"));
    Test::<Double<'-'>>::new().verify();
}
