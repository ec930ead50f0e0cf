//! A failure made ready for a person: shrunk, saved and put into words.

use std::fmt::{self, Write};
use std::path::{Path, PathBuf};

use super::examine::{Entry, Examined, Examiner};
use super::oracle::Effort;
use super::panics::catch;
use super::search::Cleared;
use super::shrink::Shrinker;
use super::subject::DEFAULT_PATIENCE;
use super::text::{block, counted, escaped, grouped, quoted};
use super::{Culprit, Failure, Result, store};
use crate::problem::{Detail, Limits, Problem};

/// Larger cases are not drawn in a report.
const MAX_SIZE_DRAWN: usize = 60;

/// A failing case, as it was first seen.
pub struct Found<P> {
    pub entry: Entry<P>,
    pub failure: Box<Failure>,
    pub origin: Origin,
}

#[derive(Clone, Debug)]
pub enum Origin {
    Saved(PathBuf),
    /// Completes "Found by…".
    Described(String),
}

#[derive(Debug)]
pub struct Counterexample {
    pub problem: &'static str,
    pub input: String,
    pub size: usize,
    pub failure: Box<Failure>,
    pub origin: Origin,
    pub found_size: usize,
    /// If it was shown that no smaller case fails: how many were tried.
    pub minimal: Option<u64>,
    /// The file that holds it, or why there is none. `None` if saving was not asked for.
    pub saved: Option<std::result::Result<PathBuf, String>>,
    pub picture: Option<String>,
}

impl<P: Problem> Found<P> {
    /// Reports the case as it is.
    pub fn unshrunk(self) -> Counterexample {
        let Self { entry: Entry { case, .. }, failure, origin } = self;
        let drawn = failure.culprit == Culprit::Subject && case.size() <= MAX_SIZE_DRAWN;
        Counterexample {
            problem: P::NAME,
            input: case.to_string(),
            size: case.size(),
            found_size: case.size(),
            minimal: None,
            saved: match &origin {
                Origin::Saved(path) => Some(Ok(path.clone())),
                Origin::Described(_) => None,
            },
            picture: drawn.then(|| catch(|| case.picture(Detail::Paths)).ok()?).flatten(),
            failure,
            origin,
        }
    }

    /// Shrinks the case and saves it. With `exhausted`, it also tries the smaller cases past that.
    pub fn shrunk(
        self,
        examiner: &Examiner<P>,
        exhausted: Option<Cleared>,
        regressions: Option<&Path>,
        interrupted: &dyn Fn() -> bool,
    ) -> Result<Counterexample> {
        let Self { entry, failure, origin } = self;
        // No other case has that given answer to disagree with.
        if failure.culprit == Culprit::GivenAnswer {
            return Ok(Self { entry, failure, origin }.unshrunk());
        }
        let subject = examiner.subject.filter(|_| failure.culprit == Culprit::Subject);
        let patience = subject.map_or(DEFAULT_PATIENCE, |subject| subject.patience(&failure));
        let effort = match failure.culprit {
            Culprit::Subject => Effort::QUICK,
            culprit => entry.effort.with_laws(matches!(culprit, Culprit::Law(_))),
        };
        // A subject is given nothing beyond the judge's limits, so those cases need no solving.
        let limits = if subject.is_some() { Limits::Judge } else { examiner.limits };
        let examiner = &Examiner { subject, limits };
        let start = (entry.case.clone(), failure);
        let mut shrinker = Shrinker::new(start, examiner, effort, patience, interrupted);
        shrinker.descend()?;
        let minimal = exhausted.map(|known| shrinker.prove_minimal(known)).transpose()?.flatten();
        let Shrinker { case, mut failure, .. } = shrinker;

        // The naive solver gets its full budget before an answer is written down.
        let last = Entry::new(case, Effort::THOROUGH.with_laws(effort.laws));
        let solvers_alone = Examiner { subject: None, limits };
        if let Examined::Failed(surer) = solvers_alone.examine(&last, interrupted)? {
            failure = surer;
        }
        let already_saved = matches!(origin, Origin::Saved(_)) && last.case == entry.case;
        let saved = regressions.filter(|_| !already_saved).map(|folder| {
            let names = (subject.and_then(|subject| subject.name()), failure.verdict.name());
            store::save(folder, names, &last.case, failure.trusted.as_ref())
                .map_err(|e| e.to_string())
        });
        let report = Self { entry: last, failure, origin }.unshrunk();
        let saved = if already_saved { report.saved.clone() } else { saved };
        Ok(Counterexample { found_size: entry.case.size(), minimal, saved, ..report })
    }
}

impl Counterexample {
    pub fn headline(&self) -> String {
        let Failure { verdict, borderline, reason, .. } = &*self.failure;
        let borderline = if *borderline { " (borderline)" } else { "" };
        format!("{}{borderline}: {}", verdict.name().replace('-', " "), escaped(reason))
    }

    /// The input, and what was said of it.
    pub fn evidence(&self) -> String {
        let Failure { culprit, expected, actual, solvers, stderr, .. } = &*self.failure;
        let mut text = format!("Input:\n{}", block(&self.input, 14, 74));
        let mut section = |title: &str, body: &str, lines, width| {
            let body = if body.trim().is_empty() { "(nothing)" } else { body };
            write!(text, "\n{title}:\n{}", block(body, lines, width)).expect("a string grows");
        };
        if *culprit != Culprit::Solvers {
            section("Expected", expected, 6, 120);
            section("Actual", actual, 6, 120);
        }
        solvers.iter().for_each(|(name, said)| section(name, said, 6, 200));
        if !stderr.trim().is_empty() {
            section("End of stderr", stderr, 12, 200);
        }
        text
    }

    /// Where it came from, how far it shrank, and where it is now.
    pub fn history(&self) -> String {
        let mut text = match &self.origin {
            Origin::Saved(path) => format!("Found by the saved case {}", quoted(path)),
            Origin::Described(origin) => format!("Found by {origin}"),
        };
        if self.size < self.found_size {
            let [from, to] = [self.found_size, self.size].map(|size| grouped(size as u64));
            text += &format!(", shrunk from size {from} to {to}");
        }
        text += &match self.minimal {
            Some(0) => ".\nThere is no smaller case.".into(),
            Some(tried) => {
                format!(".\nNo smaller case fails: {} tried.", counted(tried, "pattern"))
            }
            None => ".".into(),
        };
        text + &match &self.saved {
            Some(Ok(path)) => format!("\nSaved as {}", quoted(path)),
            Some(Err(cause)) => format!("\nIt could not be saved: {cause}"),
            None => String::new(),
        }
    }

    pub fn path(&self) -> Option<&Path> {
        self.saved.as_ref()?.as_deref().ok()
    }
}

impl fmt::Display for Counterexample {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{}: {}\n\n{}\n\n{}",
            self.problem,
            self.headline(),
            self.evidence(),
            self.history()
        )
    }
}
