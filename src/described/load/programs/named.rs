//! A program in the role of a validator, a generator or a checker.

use crate::described::oracle::Validator;
use crate::described::search::space::Generator;
use crate::error::{Error, Result};
use crate::runner::{Exit, Feed, Utility};
use crate::task::{Answer, Case, Checker, Objection, Rejection, Verdict};
use crate::text::{Frame, block, cropped, escaped};

const INPUT: &str = "input.txt";
const OUTPUT: &str = "output.txt";
const ANSWER: &str = "answer.txt";
const MESSAGE: &str = "feedback/judgemessage.txt";
/// The case is saved nowhere, so most are shown whole.
const SHOWN: Frame = Frame { lines: 40, width: 120 };
const SAID: Frame = Frame { lines: 8, width: 120 };

/// How a program is called, and what its exit codes mean.
#[derive(Clone, Copy, PartialEq)]
pub enum Convention {
    Testlib,
    Package,
}

impl Convention {
    pub fn checker_arguments(self) -> [&'static str; 3] {
        match self {
            Self::Testlib => [INPUT, OUTPUT, ANSWER],
            Self::Package => [INPUT, ANSWER, "feedback/"],
        }
    }

    /// Whether a checker accepts. `None` if the code is neither a yes nor a no.
    fn checker_accepts(self, code: i32) -> Option<bool> {
        match (self, code) {
            (Self::Testlib, 0) | (Self::Package, 42) => Some(true),
            (Self::Testlib, 1 | 2) | (Self::Package, 43) => Some(false),
            _ => None,
        }
    }

    fn validator_accepts(self, code: i32) -> bool {
        code == 42 || (code == 0 && self == Self::Testlib)
    }
}

pub struct Named {
    pub name: String,
    pub utility: Utility,
    pub convention: Convention,
}

impl Named {
    fn own_failure(&self, role: &str, what: &str, exit: &Exit, case: Option<&Case>) -> Error {
        let mut message = format!("the {role} {} is at fault: {what}", self.name);
        if let Some(case) = case {
            message += &format!("\nInput:\n{}", block(&case.to_string(), SHOWN));
        }
        if !exit.stderr.trim().is_empty() {
            message += &format!("\nEnd of stderr:\n{}", block(&exit.stderr, SAID));
        }
        Error::Other(message)
    }

    /// How it ended, unless it accepts the output.
    fn rejection(&self, case: &Case, output: &str, answer: &str) -> Result<Option<Exit>> {
        let input = case.to_string();
        let feed = match self.convention {
            Convention::Testlib => Feed {
                files: &[(INPUT, &input), (OUTPUT, output), (ANSWER, answer)],
                ..Feed::stdin("")
            },
            Convention::Package => Feed {
                stdin: output.as_bytes(),
                files: &[(INPUT, &input), (ANSWER, answer), (MESSAGE, "")],
                results: &[MESSAGE],
            },
        };
        let accepts = &|code| self.convention.checker_accepts(code) == Some(true);
        let exit = self.utility.call(feed, accepts)?;
        Ok(Some(exit).filter(|exit| !exit.code.is_some_and(accepts)))
    }

    /// Whether it ended with neither a yes nor a no.
    fn has_crashed(&self, exit: &Exit) -> bool {
        exit.code.and_then(|code| self.convention.checker_accepts(code)).is_none()
    }
}

/// The last line that it wrote, which is where programs say why.
fn last_words(exit: &Exit) -> Option<String> {
    const MAX_LETTERS: usize = 120;
    let texts = [&exit.stdout, &exit.stderr].into_iter().chain(&exit.results);
    let line = texts.flat_map(|text| text.lines()).rfind(|line| !line.trim().is_empty())?;
    Some(cropped(line.trim(), MAX_LETTERS))
}

impl Validator for Named {
    fn objection(&self, case: &Case, cold: bool) -> Result<Option<Rejection>> {
        // A warm rejection only costs a case, so not every one is worth a cold start.
        let exit = self.utility.call(Feed::stdin(&case.to_string()), &|_| !cold)?;
        match exit.code {
            Some(code) if self.convention.validator_accepts(code) => Ok(None),
            None if exit.was_stopped => {
                Err(self.own_failure("validator", &exit.how, &exit, Some(case)))
            }
            _ => {
                let why = escaped(&last_words(&exit).unwrap_or(exit.how));
                Ok(Some(Rejection { validator: self.name.clone(), why }))
            }
        }
    }
}

impl Generator for Named {
    fn name(&self) -> &str {
        &self.name
    }

    fn generate(&self, seed: u64) -> Result<String> {
        let exit = self.utility.call_with(&seed.to_string())?;
        if exit.code != Some(0) {
            let what = format!("with the seed {seed}, {}", exit.how);
            return Err(self.own_failure("generator", &what, &exit, None));
        }
        Ok(exit.stdout)
    }
}

impl Checker for Named {
    fn objection(&self, case: &Case, expected: &Answer, output: &str) -> Result<Option<Objection>> {
        let answer = expected.as_printed();
        let Some(rejected) = self.rejection(case, output, &answer)? else { return Ok(None) };
        let why = |exit: &Exit| last_words(exit).map_or_default(|why| format!(": {why}"));
        // A checker that crashes may also exit with 1. If so, it rejects the right answer too.
        if let Some(exit) = self.rejection(case, &answer, &answer)? {
            let author = expected.author().unwrap_or("the reference");
            let what = match self.has_crashed(&exit) {
                true => format!("on the answer of {author}, {}", exit.how),
                false => format!(
                    "it rejects the answer of {author}, so one of the two is wrong{}",
                    escaped(&why(&exit))
                ),
            };
            return Err(self.own_failure("checker", &what, &exit, Some(case)));
        }
        Ok(Some(if self.has_crashed(&rejected) {
            let (name, how) = (&self.name, &rejected.how);
            let reason = format!("{name} cannot judge this output: {how}{}", why(&rejected));
            Objection { reason, token: None, verdict: Verdict::CheckerError }
        } else {
            Objection::wrong_answer(format!("the checker rejects it{}", why(&rejected)), None)
        }))
    }
}
