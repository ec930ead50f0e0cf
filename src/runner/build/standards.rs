//! The standards of a language that a source may be written in, and whose errors to show.
//!
//! A newer standard takes names that older programs use, so no single one builds them all.

use std::sync::LazyLock;

use regex::Regex;

use super::language::Args;

#[derive(Clone, Copy)]
pub struct Standards {
    /// The option for the one that the built-in problems' judge has.
    pub judges: &'static str,
    /// The options for later ones, newest first. A compiler need not know them all.
    pub newer: Args,
    /// What the compiler is given after one of those, to show that it knows it.
    pub probe: Args,
}

impl Standards {
    /// The oldest and the newest that the compiler knows, the preferred one first, and then those
    /// between them.
    pub fn in_order(self, prefers_newest: bool, knows: impl Fn(&str) -> bool) -> Vec<&'static str> {
        let mut known = Vec::from_iter(self.newer.iter().copied().skip_while(|it| !knows(it)));
        known.insert(usize::from(prefers_newest).min(known.len()), self.judges);
        known
    }
}

fn errors(said: &str) -> Vec<&str> {
    static ERROR: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?m)^.*\berror[:\[].*").expect("it is valid"));
    ERROR.find_iter(said).map(|line| line.as_str()).collect()
}

/// If the oldest and the newest standard meet the same error, so will any between them.
pub fn share_an_error(one: &str, other: &str) -> bool {
    let others = errors(other);
    errors(one).iter().any(|error| others.contains(error))
}

/// The wrong standard adds errors of its own to the real ones, so the fewest fit what was meant.
pub fn most_fitting(failed_builds: &[String]) -> &str {
    failed_builds.iter().min_by_key(|said| errors(said).len()).expect("a build was tried")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_preferred_end_comes_first_and_unknown_standards_never() {
        let standards = Standards { judges: "17", newer: &["26", "23", "20"], probe: &[] };
        assert_eq!(standards.in_order(true, |it| it != "26"), ["23", "17", "20"]);
        assert_eq!(standards.in_order(false, |_| true), ["17", "26", "23", "20"]);
        assert_eq!(standards.in_order(true, |_| false), ["17"]);
    }

    #[test]
    fn the_build_with_the_fewest_errors_is_shown() {
        let typo = "a.cpp:3:1: error: expected ';'\n    3 | int error_count\n".to_string();
        let too_old = "a.cpp:2:1: error: 'ranges' has not been declared\n".to_string();
        assert_eq!(most_fitting(&[too_old.clone() + &typo, typo.clone()]), typo);
        assert!(share_an_error(&(too_old.clone() + &typo), &typo));
        assert!(!share_an_error(&too_old, &typo));
    }
}
