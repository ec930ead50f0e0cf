//! Comparing an output token by token, with the leeway that a description or a package gives.

use crate::described::language::syntax::tree::Settings;
use crate::error::Result;
use crate::task::{Answer, Case, Checker, Objection, token_objection};

#[derive(Clone, Copy, Default)]
pub struct TokensChecker {
    /// Numbers match if they are within either error.
    pub absolute_error: Option<f64>,
    pub relative_error: Option<f64>,
    pub ignore_case: bool,
    /// Whether the spaces between tokens must be the same too.
    pub minds_spaces: bool,
}

impl Checker for TokensChecker {
    fn objection(&self, _: &Case, expected: &Answer, output: &str) -> Result<Option<Objection>> {
        let expected = expected.to_string();
        let objection = token_objection(&expected, output, &|wanted, printed| {
            wanted == printed
                || (self.ignore_case && wanted.to_lowercase() == printed.to_lowercase())
                || self.is_near(wanted, printed)
        });
        if objection.is_none() && self.minds_spaces && !gaps(&expected).eq(gaps(output)) {
            let reason = "the spaces or line breaks are not as expected".into();
            return Ok(Some(Objection::wrong_answer(reason, None)));
        }
        Ok(objection)
    }

    fn package_flags(&self) -> Option<Vec<String>> {
        let flags = [
            (!self.ignore_case).then(|| "case_sensitive".into()),
            self.minds_spaces.then(|| "space_change_sensitive".into()),
            self.absolute_error.map(|error| format!("float_absolute_tolerance {error:e}")),
            self.relative_error.map(|error| format!("float_relative_tolerance {error:e}")),
        ];
        Some(flags.into_iter().flatten().collect())
    }
}

impl TokensChecker {
    /// With what the description says in place of its own.
    pub fn with_settings(self, settings: &Settings) -> Self {
        Self {
            absolute_error: settings.tolerance.or(self.absolute_error),
            relative_error: settings.tolerance.or(self.relative_error),
            ignore_case: settings.ignore_case.unwrap_or(self.ignore_case),
            ..self
        }
    }

    fn is_near(&self, wanted: &str, printed: &str) -> bool {
        let number = |text: &str| text.parse::<f64>().ok().filter(|number| number.is_finite());
        let Some((wanted, printed)) = number(wanted).zip(number(printed)) else { return false };
        // An error of exactly the tolerance must not fail for being rounded in binary.
        let error = (wanted - printed).abs() - 2.0 * f64::EPSILON * wanted.abs().max(1.0);
        self.absolute_error.is_some_and(|allowed| error <= allowed)
            || self.relative_error.is_some_and(|allowed| error <= allowed * wanted.abs())
    }
}

/// The spaces before each token.
fn gaps(text: &str) -> impl Iterator<Item = &str> {
    let is_in_token = |letter: char| !letter.is_ascii_whitespace();
    text.trim_ascii_end().split(is_in_token).filter(|gap| !gap.is_empty())
}
