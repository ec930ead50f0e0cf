//! Judging an output against the right answer.

use itertools::Itertools;

use super::{Answer, Case};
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
        Ok(token_objection(&expected.to_string(), output, &|wanted, printed| wanted == printed))
    }
}

/// What is wrong with `output`, if its tokens do not each match the one that is expected.
pub fn token_objection(
    expected: &str,
    output: &str,
    matches: &dyn Fn(&str, &str) -> bool,
) -> Option<String> {
    let wanted = expected.split_ascii_whitespace().collect_vec();
    let printed = output.split_ascii_whitespace().collect_vec();
    if printed.is_empty() && !wanted.is_empty() {
        return Some("nothing was printed".into());
    }
    if printed.len() != wanted.len() {
        return Some(format!(
            "the number of values printed is {}, not {}",
            printed.len(),
            wanted.len()
        ));
    }
    let at = wanted.iter().zip(&printed).position(|(wanted, printed)| !matches(wanted, printed))?;
    Some(match wanted.len() {
        1 => "the output is not the right answer".into(),
        all => {
            format!("answer {} of {all} is {}, not {}", at + 1, excerpt(printed[at]), wanted[at])
        }
    })
}
