//! Comparing an output token by token, with the leeway that a description's settings give.

use crate::error::Result;
use crate::task::{Answer, Case, Checker, token_objection};

pub struct TokensChecker {
    /// Numbers match within this absolute or relative error.
    pub tolerance: Option<f64>,
    pub ignore_case: bool,
}

impl Checker for TokensChecker {
    fn objection(&self, _: &Case, expected: &Answer, output: &str) -> Result<Option<String>> {
        Ok(token_objection(&expected.to_string(), output, &|wanted, printed| {
            wanted == printed
                || (self.ignore_case && wanted.to_lowercase() == printed.to_lowercase())
                || self.tolerance.is_some_and(|tolerance| is_near(wanted, printed, tolerance))
        }))
    }
}

fn is_near(wanted: &str, printed: &str, tolerance: f64) -> bool {
    let number = |text: &str| text.parse::<f64>().ok().filter(|number| number.is_finite());
    number(wanted).zip(number(printed)).is_some_and(|(wanted, printed)| {
        // An error of exactly the tolerance must not fail for being rounded in binary.
        let scale = wanted.abs().max(1.0);
        (wanted - printed).abs() <= (tolerance + 2.0 * f64::EPSILON) * scale
    })
}
