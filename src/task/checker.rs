//! Judging an output against the right answer.

use itertools::Itertools;

use super::{Answer, Case, same_tokens};
use crate::error::Result;
use crate::text::excerpt;

pub trait Checker: Send + Sync {
    /// What is wrong with `output`, in one line, or `None` if it is right.
    fn objection(&self, case: &Case, expected: &Answer, output: &str) -> Result<Option<String>>;
}

/// Accepts the answer's own tokens, however they are spaced.
pub struct SameTokens;

impl Checker for SameTokens {
    fn objection(&self, _: &Case, expected: &Answer, output: &str) -> Result<Option<String>> {
        let expected = expected.to_string();
        if same_tokens(&expected, output) {
            return Ok(None);
        }
        let wanted = expected.split_ascii_whitespace().collect_vec();
        let printed = output.split_ascii_whitespace().collect_vec();
        let differs_at = wanted.iter().zip(&printed).position(|(one, other)| one != other);
        Ok(Some(match differs_at {
            _ if printed.is_empty() => "nothing was printed".into(),
            _ if printed.len() != wanted.len() => {
                format!("the number of values printed is {}, not {}", printed.len(), wanted.len())
            }
            Some(at) if wanted.len() > 1 => {
                let found = excerpt(printed[at]);
                format!("answer {} of {} is {found}, not {}", at + 1, wanted.len(), wanted[at])
            }
            _ => "the output is not the right answer".into(),
        }))
    }
}
