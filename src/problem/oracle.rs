//! The agreement check: where every trusted answer comes from.
//!
//! The naive solver is the rules run literally, so where it finishes, its answer is right by
//! inspection. The memo and the table share no move logic with it or with each other, so a mistake
//! in one shows as a disagreement. A misreading that all three share would still have to obey
//! every law. Where the naive solver runs out of steps the evidence is weaker, and is counted apart.

use super::panics::catch;
use super::{Culprit, Failure, Verdict};
use crate::problem::{Answer, OutOfSteps, Problem, Steps};

#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// The naive solver's budget.
    pub steps: u64,
    pub laws: bool,
}

impl Effort {
    pub const QUICK: Self = Self { steps: 1_000, laws: false };
    pub const THOROUGH: Self = Self { steps: 2_000_000, laws: true };

    pub fn with_laws(self, laws: bool) -> Self {
        Self { laws, ..self }
    }
}

pub struct Agreed {
    pub answer: Answer,
    /// Whether the naive solver finished too.
    pub naive_finished: bool,
}

/// An answer, or a panic's message.
type SolverResult = Result<Answer, String>;

/// `given` is the answer that came with the case, if one did.
pub fn cross_check<P: Problem>(
    case: &P,
    effort: Effort,
    given: Option<&Answer>,
) -> Result<Agreed, Box<Failure>> {
    // Reading a large case is not what the budget is meant to bound.
    let mut steps = Steps::new(effort.steps + 4 * case.size() as u64);
    let naive = catch(|| case.naive(&mut steps).ok()).transpose();
    let said = Solvers { naive, memo: catch(|| case.memo()), table: catch(|| case.table()) };

    let answer = match &said.table {
        Ok(answer) if said.finished().all(|(_, other)| *other == said.table) => answer,
        _ => return Err(said.disagreement(given)),
    };
    if let Some(given) = given.filter(|&given| given != answer) {
        let reason =
            "the solvers agree with each other, but not with the answer given for this case";
        let failure = said.failure(
            Culprit::GivenAnswer,
            reason.into(),
            given.to_string(),
            answer.to_string(),
        );
        return Err(failure);
    }
    for law in P::LAWS.iter().filter(|_| effort.laws) {
        if let Err(found) = catch(|| (law.check)(case, answer)).flatten() {
            let reason = format!("the solvers agree, but a law is broken: {}", law.name);
            return Err(said.failure(Culprit::Law(law.name), reason, answer.to_string(), found));
        }
    }
    let answer = said.table.expect("it matched an answer above");
    Ok(Agreed { answer, naive_finished: said.naive.is_some() })
}

struct Solvers {
    /// `None` if it ran out of steps.
    naive: Option<SolverResult>,
    memo: SolverResult,
    table: SolverResult,
}

impl Solvers {
    fn finished(&self) -> impl Iterator<Item = (&'static str, &SolverResult)> {
        let naive = self.naive.as_ref().map(|said| ("naive", said));
        naive.into_iter().chain([("memo", &self.memo), ("table", &self.table)])
    }

    #[cold]
    fn disagreement(&self, given: Option<&Answer>) -> Box<Failure> {
        let trusted = match (&self.naive, &self.memo) {
            _ if given.is_some() => given,
            (Some(Ok(answer)), _) => Some(answer),
            (_, Ok(answer)) if self.memo == self.table => Some(answer),
            _ => None,
        };
        let expected = trusted.or(self.finished().find_map(|(_, said)| said.as_ref().ok()));
        let panicked = self.finished().find(|(_, said)| said.is_err());
        let differs = self.finished().find(|(_, said)| said.as_ref().ok() != expected);
        let (name, actual) = panicked.or(differs).expect("not all are the same answer");

        let (verdict, reason) = match (actual, trusted) {
            (Err(_), _) => (Verdict::RuntimeError, format!("the {name} solver panicked")),
            (Ok(_), Some(_)) => (Verdict::WrongAnswer, format!("the {name} solver disagrees")),
            (Ok(_), None) => (Verdict::WrongAnswer, "the memo and the table disagree".into()),
        };
        let expected = expected.map(Answer::to_string).unwrap_or_default();
        let mut failure = self.failure(Culprit::Solvers, reason, expected, shown(actual));
        (failure.verdict, failure.trusted) = (verdict, trusted.cloned());
        failure
    }

    #[cold]
    fn failure(
        &self,
        culprit: Culprit,
        reason: String,
        expected: String,
        actual: String,
    ) -> Box<Failure> {
        let gave_up = self.naive.is_none().then(|| ("naive", OutOfSteps.to_string()));
        let finished = self.finished().map(|(name, said)| (name, shown(said)));
        let solvers = gave_up.into_iter().chain(finished).collect();
        let failure = Failure::of_subject(Verdict::WrongAnswer, reason, actual);
        Box::new(Failure { culprit, expected, solvers, ..failure })
    }
}

fn shown(said: &SolverResult) -> String {
    said.as_ref().map_or_else(String::clone, Answer::to_string)
}
