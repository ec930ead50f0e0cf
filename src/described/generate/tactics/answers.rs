//! Following the answers: small cases are kept by the kind of answer that they have, to be mutated.
//!
//! Where nearly every answer is -1, the bugs are among the rest. Each kind keeps as many cases as
//! any other, so the rare kinds get far more than their share of the mutations.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use itertools::Itertools;

use super::Tactic;
use crate::task::{Answer, Case, Passed};

pub const TACTIC: Tactic = Tactic::named("answers");

const MAX_SIZE: usize = 200;
const MAX_KINDS: usize = 256;
const CASES_PER_KIND: usize = 4;
const TOKENS_TOLD_APART: usize = 2;
/// Longer words are more likely to be made of the input than to be a verdict such as `impossible`.
const MAX_WORD: usize = 16;

#[derive(Default)]
pub struct CasesByAnswer(BTreeMap<String, VecDeque<Case>>);

impl CasesByAnswer {
    pub fn add(&mut self, Passed { case, known, .. }: &Passed) {
        // Later cases depend on it, so its answer must be one that every machine would have had.
        let Some(known) = known.as_ref().filter(|it| it.is_assured && case.size() <= MAX_SIZE)
        else {
            return;
        };
        let kind = kind(&known.answer);
        if self.0.len() < MAX_KINDS || self.0.contains_key(&kind) {
            let cases = self.0.entry(kind).or_default();
            cases.push_front(case.clone());
            cases.truncate(CASES_PER_KIND);
        }
    }

    pub fn parents(&self) -> Arc<[Case]> {
        self.0
            .values()
            .flat_map(|cases| cases.iter().cycle().take(CASES_PER_KIND))
            .cloned()
            .collect()
    }
}

/// Its first words, the signs and magnitudes of its first numbers, and roughly how long it is.
fn kind(answer: &Answer) -> String {
    let text = answer.to_string();
    let of_token = |token: &str| match token.parse::<f64>() {
        Ok(number) if number.abs() < 16.0 => format!("{:.0}", number.ceil()),
        Ok(number) => {
            format!("{}2^{:.0}", if number < 0.0 { "-" } else { "" }, number.abs().log2() / 4.0)
        }
        Err(_) if token.len() <= MAX_WORD => token.into(),
        Err(_) => "…".into(),
    };
    let tokens = text.split_ascii_whitespace();
    let length = tokens.clone().count().checked_ilog2().unwrap_or(0);
    format!("{length} {}", tokens.take(TOKENS_TOLD_APART).map(of_token).join(" "))
}
