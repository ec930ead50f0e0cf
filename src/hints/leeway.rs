//! The setting under which a wrong answer would be right. Only the statement can tell whether it
//! applies, so it is offered and not claimed.

use itertools::Itertools;

use crate::task::{Failure, Task, Verdict};

/// The errors that statements allow, as powers of 10.
const EXPONENTS: [i32; 6] = [-9, -6, -5, -4, -3, -2];

/// An output of up to so many tokens may differ from another right one in only a few of them.
const MAX_ALIKE: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Leeway {
    IgnoreCase,
    /// Of 10 to this power.
    Tolerance(i32),
    Checker,
}

impl Leeway {
    /// `is_explained` says that a hint has shown what is wrong with the output.
    pub fn for_failure(task: &Task, failure: &Failure, is_explained: bool) -> Option<Self> {
        let flags = task.checker.package_flags().filter(|_| task.is_editable)?;
        let has_tolerance = flags.iter().any(|flag| flag.contains("tolerance"));
        let leeway = Self::between(&failure.expected, &failure.actual).filter(|it| match it {
            Self::IgnoreCase => true,
            Self::Tolerance(_) => !has_tolerance,
            Self::Checker => !is_explained && !has_tolerance,
        });
        leeway.filter(|_| failure.verdict == Verdict::WrongAnswer)
    }

    fn between(expected: &str, output: &str) -> Option<Self> {
        let [wanted, printed] = [expected, output].map(|it| it.split_whitespace().collect_vec());
        if wanted.len() != printed.len() {
            // Such as YES or a count, and then any list that will do.
            let opens_alike = wanted.len().min(printed.len()) > 1
                && wanted[0] == printed[0]
                && !wanted.starts_with(&printed)
                && !printed.starts_with(&wanted);
            return opens_alike.then_some(Self::Checker);
        }
        let differing = wanted.iter().zip(&printed).filter(|(a, b)| a != b).collect_vec();
        let (first, other) = *differing.first()?;
        if differing.iter().all(|(a, b)| a.to_lowercase() == b.to_lowercase()) {
            return Some(Self::IgnoreCase);
        }
        let errors: Option<Vec<_>> = differing.iter().map(|(a, b)| error(a, b)).collect();
        if let Some(errors) = errors {
            let allows_all = |&exponent: &i32| errors.iter().all(|&it| it <= 10_f64.powi(exponent));
            return EXPONENTS.into_iter().find(allows_all).map(Self::Tolerance);
        }
        let is_like_word = first.len() == other.len() && first.parse::<f64>().is_err();
        // Where nearly all of a long output is right, the rest is a miscount.
        let is_a_slip = wanted.len() > MAX_ALIKE
            && 4 * differing.len() < wanted.len()
            && !wanted.iter().sorted().eq(printed.iter().sorted());
        (wanted.len() > 1 && !is_a_slip || is_like_word).then_some(Self::Checker)
    }
}

/// The lesser of the absolute and the relative one, for two numbers that are not both integers.
fn error(wanted: &str, printed: &str) -> Option<f64> {
    let has_decimals = [wanted, printed].iter().any(|it| it.contains(['.', 'e', 'E']));
    let (wanted, printed): (f64, f64) = wanted.parse().ok().zip(printed.parse().ok())?;
    has_decimals.then(|| (wanted - printed).abs() / wanted.abs().max(1.0))
}

#[cfg(test)]
mod tests {
    use super::Leeway::{self, *};

    #[test]
    fn the_setting_that_would_accept_an_output_is_named() {
        for (expected, output, leeway) in [
            ("YES 3", "Yes 3", Some(IgnoreCase)),
            ("0.3333333", "0.3333", Some(Tolerance(-4))),
            ("2", "2.0", Some(Tolerance(-9))),
            ("1 2", "2 1", Some(Checker)),
            ("ab", "ba", Some(Checker)),
            ("YES\n1 2", "YES\n3", Some(Checker)),
            ("0.5", "0.7", None),
            ("10", "11", None),
            (&"1 ".repeat(30), &format!("2 {}", "1 ".repeat(29)), None),
            ("YES", "NO", None),
            ("1 2", "1 2 3", None),
            ("1 2", "1  2", None),
        ] {
            assert_eq!(Leeway::between(expected, output), leeway, "{expected} {output}");
        }
    }
}
