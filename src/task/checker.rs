//! Judging an output against the right answer.

use itertools::Itertools;

use super::{Answer, Case, Verdict};
use crate::error::Result;
use crate::text::{counted, cropped};

/// A headline has room for so many letters of each side.
const SHORT: usize = 20;

pub trait Checker: Send + Sync {
    /// What is wrong with `output`, or `None` if it is right.
    fn objection(&self, case: &Case, expected: &Answer, output: &str) -> Result<Option<Objection>>;

    /// What makes a problem package's default validator judge alike. `None` if it takes a program.
    fn package_flags(&self) -> Option<Vec<String>> {
        None
    }
}

pub struct Objection {
    /// One line.
    pub reason: String,
    /// The index of the first token that is wrong, missing or extra, if that is known.
    pub token: Option<usize>,
    pub verdict: Verdict,
}

impl Objection {
    pub fn wrong_answer(reason: String, token: Option<usize>) -> Self {
        Self { reason, token, verdict: Verdict::WrongAnswer }
    }
}

/// Accepts the answer's own tokens, however they are spaced.
pub struct SameTokens;

impl Checker for SameTokens {
    fn objection(&self, _: &Case, expected: &Answer, output: &str) -> Result<Option<Objection>> {
        Ok(token_objection(&expected.to_string(), output, &|wanted, printed| wanted == printed))
    }

    fn package_flags(&self) -> Option<Vec<String>> {
        Some(vec!["case_sensitive".into()])
    }
}

/// What is wrong with `output`, if its tokens do not each match the one that is expected.
pub fn token_objection(
    expected: &str,
    output: &str,
    matches: &dyn Fn(&str, &str) -> bool,
) -> Option<Objection> {
    let wanted = expected.split_ascii_whitespace().collect_vec();
    let printed = output.split_ascii_whitespace().collect_vec();
    let at = wanted.iter().zip(&printed).take_while(|(one, other)| matches(one, other)).count();
    if at == wanted.len() && at == printed.len() {
        return None;
    }
    let reason = if is_short(&printed) && is_short(&wanted) {
        format!("printed {}, expected {}", shown(&printed), shown(&wanted))
    } else if printed.len() == wanted.len() {
        let place = if wanted.len() > 1 { format!(" as value {}", at + 1) } else { String::new() };
        format!("printed {}{place}, expected {}", shown(&printed[at..=at]), shown(&wanted[at..=at]))
    } else {
        let [printed, wanted] = [printed, wanted].map(|tokens| match tokens.len() {
            _ if is_short(&tokens) => shown(&tokens),
            values => counted(values as u64, "value"),
        });
        format!("printed {printed}, expected {wanted}")
    };
    Some(Objection::wrong_answer(reason, Some(at)))
}

fn is_short(tokens: &[&str]) -> bool {
    tokens.iter().map(|token| token.len() + 1).sum::<usize>() <= SHORT + 1
}

fn shown(tokens: &[&str]) -> String {
    match tokens {
        [] => "nothing".into(),
        [token] => cropped(token, SHORT + 1),
        _ => format!("\"{}\"", tokens.join(" ")),
    }
}
