//! What a problem's solvers said of one case, and which of them to blame if they differ.

use itertools::Itertools;

use super::OutOfSteps;
use crate::task::{Answer, Case, Culprit, Failure, Statement, Verdict};

pub struct Vote<'a> {
    pub case: &'a Case,
    /// `None` if it ran out of steps.
    pub naive: Option<Ballot>,
    pub memo: Ballot,
    pub table: Ballot,
    /// `None` if the problem has none.
    pub tuned_table: Option<Ballot>,
}

pub struct Ballot {
    pub solver: &'static str,
    /// Its answer, or the message of its panic.
    pub result: Result<Answer, String>,
}

impl Ballot {
    fn answer(&self) -> Option<&Answer> {
        self.result.as_ref().ok()
    }

    fn shown(&self) -> String {
        self.result.as_ref().map_or_else(String::clone, Answer::to_string)
    }
}

impl Vote<'_> {
    fn ballots(&self) -> impl Iterator<Item = &Ballot> {
        self.naive.iter().chain([&self.memo, &self.table]).chain(&self.tuned_table)
    }

    pub fn unanimous(&self) -> Option<&Answer> {
        let answer = self.table.answer()?;
        self.ballots().all(|ballot| ballot.answer() == Some(answer)).then_some(answer)
    }

    /// For a vote that is unanimous.
    pub fn into_answer(self) -> Answer {
        self.table.result.expect("every solver has an answer")
    }

    /// For a vote that is not unanimous. `given` is the answer that came with the case.
    #[cold]
    pub fn disagreement(&self, given: Option<&Answer>) -> Box<Failure> {
        let given = given.filter(|&given| self.support(given) > 0);
        let likeliest = given.or_else(|| self.likeliest());
        let panicked = self.ballots().filter(|ballot| ballot.result.is_err()).collect_vec();
        let (verdict, suspects) = if panicked.is_empty() {
            let differing = self.ballots().filter(|ballot| ballot.answer() != likeliest);
            (Verdict::WrongAnswer, differing.collect_vec())
        } else {
            (Verdict::RuntimeError, panicked)
        };

        let names = suspects.iter().map(|ballot| format!("the {}", ballot.solver)).join(" and ");
        let reason = match (verdict, suspects.len()) {
            (Verdict::RuntimeError, _) => format!("{names} solver panicked"),
            (_, 1) => format!("{names} solver disagrees"),
            _ if likeliest.is_some() => format!("{names} disagree with the rest"),
            _ if self.naive.is_some() => "no two solvers agree".into(),
            _ => format!("{names} disagree"),
        };
        let culprit = Culprit::Solvers(suspects.iter().map(|odd| odd.solver.into()).collect());
        let expected = likeliest.or_else(|| self.ballots().find_map(Ballot::answer));
        let actual = suspects.iter().find(|odd| odd.answer() != expected).unwrap_or(&suspects[0]);
        let expected = expected.map_or_default(Answer::to_string);
        let mut failure = self.failure(culprit, &reason, &expected, &actual.shown());
        failure.verdict = verdict;
        // Against the naive solver even a majority is in doubt: they may share a misreading.
        let naive = self.naive.as_ref().and_then(Ballot::answer);
        let undisputed = likeliest.filter(|&answer| naive.is_none_or(|naive| naive == answer));
        failure.trusted = given.or(undisputed).cloned();
        failure
    }

    /// The answer of two solvers that agree, or the naive solver's if no other has one.
    fn likeliest(&self) -> Option<&Answer> {
        let answers = || self.ballots().filter_map(Ballot::answer);
        let seconded = answers().find(|answer| self.support(answer) > 1);
        seconded.or_else(|| self.naive.as_ref()?.answer().filter(|_| answers().count() == 1))
    }

    fn support(&self, answer: &Answer) -> usize {
        self.ballots().filter(|ballot| ballot.answer() == Some(answer)).count()
    }

    /// A wrong answer, with what each solver said.
    #[cold]
    pub fn failure(
        &self,
        culprit: Culprit,
        reason: &str,
        expected: &dyn ToString,
        actual: &dyn ToString,
    ) -> Box<Failure> {
        let mut solvers = Vec::new();
        if self.naive.is_none() {
            solvers.push(Statement { solver: "naive".into(), said: OutOfSteps.to_string() });
        }
        for ballot in self.ballots() {
            solvers.push(Statement { solver: ballot.solver.into(), said: ballot.shown() });
        }
        Box::new(Failure {
            expected: expected.to_string(),
            actual: actual.to_string(),
            solvers,
            ..Failure::new(self.case, Verdict::WrongAnswer, culprit, reason)
        })
    }
}
