//! The cases that a problem has: how to read, generate, list and simplify them.

use std::io::Read;

use super::{Answer, Case, Draw, Edges, InputError, Obstacle, Phase, Plan};

pub type Cases<'a> = Box<dyn Iterator<Item = Case> + 'a>;
/// Makes a case, if that turns out to be valid. Making one is costly, and passing over a move is not.
pub type Move<'a> = Box<dyn FnOnce() -> Option<Case> + 'a>;
pub type Moves<'a> = Box<dyn Iterator<Item = Move<'a>> + 'a>;

pub trait CaseSpace: Send + Sync {
    /// Reads exactly one case in the judge's format.
    fn read(&self, bytes: &mut dyn Read) -> Result<Case, InputError>;

    /// `None` if these choices lead to no case within the limits that `draw` asks for.
    fn generate(&self, draw: &mut Draw) -> Option<Case>;

    /// What a search tries after the saved cases, in order.
    fn phases<'a>(&'a self, plan: Plan<'a>) -> Vec<Phase<'a>>;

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

    /// The cases of this kind that are the same whatever the seed.
    fn fixed_cases(&self, kind: FixedKind) -> Vec<FixedCase>;

    /// A random case at or near full size, where [`generate`](Self::generate) seldom makes one.
    fn large_case(&self, _seed: u64) -> Option<Case> {
        None
    }

    /// What has made [`generate`](Self::generate) throw cases away, if anything has.
    fn obstacle(&self) -> Option<Obstacle> {
        None
    }

    /// Declares every edge case, and says which of them decide `answer`.
    fn edges(&self, _case: &Case, _answer: &Answer, _edges: &mut Edges) {}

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
    /// One of the cases that together have every value of every size.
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
