//! What several solvers or references said of one case, and which of them to blame if they differ.

use itertools::Itertools;

use super::{Answer, Case, Culprit, Failure, Statement, Verdict};
use crate::error::Result;

pub struct Vote<'a> {
    pub case: &'a Case,
    pub ballots: Vec<Ballot<'a>>,
}

pub struct Ballot<'a> {
    pub voter: &'a str,
    /// Its answer, or the message of its panic.
    pub result: std::result::Result<Answer, String>,
    /// Whether it decides a tie.
    pub is_surest: bool,
}

/// Whether the second answer would pass where the first is right.
pub type Agree<'a> = &'a dyn Fn(&Answer, &Answer) -> Result<bool>;

/// How a vote that is not unanimous is split.
pub struct Dissent<'a> {
    /// `None` if no answer stands out.
    pub likeliest: Option<&'a Answer>,
    /// Those that panicked, or else those that do not give the likeliest answer.
    pub suspects: Vec<&'a Ballot<'a>>,
    pub verdict: Verdict,
}

impl Ballot<'_> {
    pub fn answer(&self) -> Option<&Answer> {
        self.result.as_ref().ok()
    }

    fn shown(&self) -> String {
        self.result.as_ref().map_or_else(String::clone, Answer::to_string)
    }
}

impl<'a> Vote<'a> {
    /// Those that do not give this answer.
    pub fn against(&self, answer: &Answer, agree: Agree) -> Result<Vec<&Ballot<'a>>> {
        let mut against = Vec::new();
        for ballot in &self.ballots {
            if !ballot.answer().map_or(Ok(false), |other| agree(answer, other))? {
                against.push(ballot);
            }
        }
        Ok(against)
    }

    /// `given` is an answer that counts for more than any majority.
    pub fn dissent(&'a self, given: Option<&'a Answer>, agree: Agree) -> Result<Dissent<'a>> {
        let likeliest = if given.is_some() { given } else { self.likeliest(agree)? };
        let panicked = self.ballots.iter().filter(|ballot| ballot.result.is_err()).collect_vec();
        let (verdict, suspects) = match likeliest {
            _ if !panicked.is_empty() => (Verdict::RuntimeError, panicked),
            Some(answer) => (Verdict::WrongAnswer, self.against(answer, agree)?),
            None => (Verdict::WrongAnswer, self.ballots.iter().collect()),
        };
        Ok(Dissent { likeliest, suspects, verdict })
    }

    /// The answer that at least two give, and more than give any other.
    fn likeliest(&self, agree: Agree) -> Result<Option<&Answer>> {
        let mut supported = Vec::new();
        for (ballot, answer) in self.ballots.iter().filter_map(|it| Some((it, it.answer()?))) {
            supported.push((ballot, self.ballots.len() - self.against(answer, agree)?.len()));
        }
        let is_alone = supported.len() == 1;
        let leaders = supported.into_iter().max_set_by_key(|&(_, support)| support);
        let is_tie = leaders.first().is_some_and(|&(_, support)| support < leaders.len());
        let winner = leaders.into_iter().find(|&(ballot, support)| match support {
            1 => is_alone && ballot.is_surest,
            _ => ballot.is_surest || !is_tie,
        });
        Ok(winner.and_then(|(ballot, _)| ballot.answer()))
    }

    /// The failure of the suspects.
    pub fn blame(&self, dissent: &Dissent, reason: &str) -> Box<Failure> {
        let Dissent { likeliest, ref suspects, verdict } = *dissent;
        let expected = likeliest.or_else(|| self.ballots.iter().find_map(Ballot::answer));
        let actual = suspects.iter().find(|odd| odd.answer() != expected).unwrap_or(&suspects[0]);
        let culprit = Culprit::Solvers(suspects.iter().map(|odd| odd.voter.into()).collect());
        let expected = expected.map_or_default(Answer::to_string);
        let mut failure = self.failure(culprit, reason, &expected, &actual.shown());
        failure.verdict = verdict;
        failure
    }

    /// A wrong answer, with what each voter said.
    #[cold]
    pub fn failure(
        &self,
        culprit: Culprit,
        reason: &str,
        expected: &dyn ToString,
        actual: &dyn ToString,
    ) -> Box<Failure> {
        let statement = |it: &Ballot| Statement { solver: it.voter.into(), said: it.shown() };
        Box::new(Failure {
            expected: expected.to_string(),
            actual: actual.to_string(),
            solvers: self.ballots.iter().map(statement).collect(),
            ..Failure::new(self.case, Verdict::WrongAnswer, culprit, reason)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each word is a voter's answer, and its name too. `!` is a panic, and `*` marks the surest.
    fn suspects(words: &str) -> String {
        let ballot = |word| Ballot {
            voter: word,
            result: if word == "!" { Err(word.into()) } else { Ok(word[..1].into()) },
            is_surest: word.ends_with('*'),
        };
        let vote = Vote { case: &Case::new(0, 0), ballots: words.split(' ').map(ballot).collect() };
        let dissent = vote.dissent(None, &|one, other| Ok(one == other)).unwrap();
        dissent.suspects.iter().map(|ballot| ballot.voter).join(" ")
    }

    #[test]
    fn the_minority_is_blamed_and_without_a_majority_everyone_is() {
        for (votes, blamed) in [
            ("1 2 2", "1"),
            ("1* 2 2", "1*"),
            ("1 1 1 2 3", "2 3"),
            ("1 2", "1 2"),
            ("1* 2 3", "1* 2 3"),
            ("1 1 2 2", "1 1 2 2"),
            ("1* 1 2 2", "2 2"),
            ("1 2 !", "!"),
        ] {
            assert_eq!(suspects(votes), blamed, "{votes}");
        }
    }
}
