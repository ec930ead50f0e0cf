//! The cases that a problem has: how to read, generate, list and simplify them.

use std::io::Read;

use fastrand::Rng;

use super::{Answer, Case, Draw, Edges, InputError};
use crate::error;

pub type Cases<'a> = Box<dyn Iterator<Item = Case> + 'a>;
/// Makes a case, if that turns out to be valid. Making one is costly, and passing over a move is not.
pub type Move<'a> = Box<dyn FnOnce() -> Option<Case> + 'a>;
pub type Moves<'a> = Box<dyn Iterator<Item = Move<'a>> + 'a>;

pub trait CaseSpace: Send + Sync {
    /// Reads exactly one case in the judge's format.
    fn read(&self, bytes: &mut dyn Read) -> Result<Case, InputError>;

    /// `None` if these choices lead to no case within the limits that `draw` asks for.
    fn generate(&self, draw: &mut Draw) -> Option<Case>;

    /// Whether somebody else's solution has to handle the case.
    fn is_within_judge_limits(&self, case: &Case) -> bool;

    /// Moves to cases like this one, the boldest first. Some may not in fact be simpler.
    fn simpler<'a>(&'a self, case: &'a Case) -> Moves<'a>;

    /// The cases of exactly this size, or `None` if they cannot be listed. Where several are
    /// equivalent, one may stand for all.
    fn all_of_size(&self, size: usize) -> Option<Box<dyn Iterator<Item = Case> + Send + '_>>;

    /// Whether [`all_of_size`](Self::all_of_size) yields this very case, not just an equivalent.
    fn is_listed(&self, case: &Case) -> bool;

    /// If the lists leave out cases that none of theirs stands for: which they do have.
    fn partial_listing(&self) -> Option<&'static str> {
        None
    }

    /// The cases that the user's own generators make from this seed.
    fn supplied_cases(&self, _seed: u64) -> error::Result<Vec<FixedCase>> {
        Ok(Vec::new())
    }

    /// Lines for the report, on how generating has gone.
    fn remarks(&self) -> Vec<String> {
        Vec::new()
    }

    /// The samples and the edge cases, which run whatever the seed.
    fn fixed_cases(&self) -> Vec<FixedCase>;

    /// Full-size cases that are built to be slow. They run whatever the seed, too.
    fn slow_cases(&self) -> Vec<FixedCase> {
        Vec::new()
    }

    /// A random case at or near full size, for a space whose other random cases seldom are.
    fn large_case(&self, _seed: u64) -> Option<Case> {
        None
    }

    /// The [large case](Self::large_case) of this seed, at a size that costs far less.
    fn sketch(&self, _seed: u64) -> Option<Case> {
        None
    }

    /// Told the texts of the programs under test, before any case is generated.
    fn learn_from(&self, _sources: &[String]) {}

    /// Whether cases with rare answers are worth [mutating](Self::mutated).
    fn follows_answers(&self) -> bool {
        false
    }

    /// A case like this one.
    fn mutated(&self, _case: &Case, _rng: &mut Rng) -> Option<Case> {
        None
    }

    /// Cases with every value of every size. They run whatever the seed, as far as time allows.
    fn sweep(&self) -> Vec<FixedCase> {
        Vec::new()
    }

    /// Declares every edge case, and says which of them decide `answer`.
    fn edges(&self, case: &Case, answer: &Answer, edges: &mut Edges);

    /// For a case that holds several tests: each of them as a case of its own.
    fn parts(&self, _case: &Case) -> Vec<Case> {
        Vec::new()
    }

    /// A line or two on a case that is too large to show.
    fn summary(&self, _case: &Case) -> Option<String> {
        None
    }

    /// A picture for a terminal of 80 columns.
    fn picture(&self, case: &Case, detail: Detail) -> Option<String>;
}

#[derive(Clone)]
pub struct FixedCase {
    pub kind: FixedKind,
    pub name: String,
    pub case: Case,
    /// The answer that came with it.
    pub given: Option<Answer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FixedKind {
    /// From the problem's statement.
    Sample,
    Edge,
    /// Full size, and built to be slow.
    Slow,
    Sweep,
    /// By a user's generator.
    Supplied,
}

/// How much a [`Problem::picture`](crate::Problem::picture) shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// What should have been counted, for a failure report.
    Paths,
    /// That, and how the table arrives at the answer.
    Table,
}
