//! What the cases that passed add up to.

use std::sync::OnceLock;

use super::oracle::Agreed;
use crate::problem::{Edge, Limits, Problem};

#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// Cases that were examined, a failing one included.
    pub cases: u64,
    /// Of those that passed, how many the naive solver finished too.
    pub naive_finished: u64,
    pub with_laws: u64,
    pub with_subject: u64,
    pub nonzero: u64,
    /// By edge: the cases that hit it, and those of them that the naive solver finished.
    hits: Vec<[u64; 2]>,
}

/// One edge case, and the evidence for it.
#[derive(Clone, Debug)]
pub struct Coverage {
    pub name: String,
    pub hits: u64,
    pub naive_finished: u64,
    pub needs_naive: bool,
}

impl Coverage {
    pub fn is_covered(&self) -> bool {
        0 < if self.needs_naive { self.naive_finished } else { self.hits }
    }
}

/// A problem's edges. They are learned from the first case that passes.
#[derive(Default)]
pub struct EdgeList(OnceLock<Vec<Edge>>);

impl Tally {
    pub fn add_pass<P: Problem>(&mut self, case: &P, agreed: &Agreed, edges: &EdgeList) {
        let Agreed { answer, naive_finished } = agreed;
        self.cases += 1;
        self.naive_finished += u64::from(*naive_finished);
        self.nonzero += u64::from(answer.iter().any(|count| !count.is_zero()));
        self.hits.resize(edges.0.get_or_init(|| Edge::list(case, answer)).len(), [0; 2]);
        Edge::count_hits(case, answer, *naive_finished, &mut self.hits);
    }

    pub fn merge(&mut self, other: &Self) {
        self.cases += other.cases;
        self.naive_finished += other.naive_finished;
        self.with_laws += other.with_laws;
        self.with_subject += other.with_subject;
        self.nonzero += other.nonzero;
        self.hits.resize(self.hits.len().max(other.hits.len()), [0; 2]);
        for (sum, more) in self.hits.as_flattened_mut().iter_mut().zip(other.hits.as_flattened()) {
            *sum += more;
        }
    }

    /// The edges that these limits allow.
    pub fn coverage(&self, edges: &EdgeList, limits: Limits) -> Vec<Coverage> {
        let counted = edges.0.get().into_iter().flatten().zip(&self.hits);
        let allowed =
            counted.filter(|(edge, _)| edge.within_judge_limits || limits == Limits::Solver);
        let coverage = |(edge, &[hits, naive_finished]): (&Edge, &[u64; 2])| Coverage {
            name: edge.name.clone(),
            hits,
            naive_finished,
            needs_naive: edge.needs_naive,
        };
        allowed.map(coverage).collect()
    }
}
