//! What the cases of a search add up to.

use std::collections::BTreeMap;
use std::iter;
use std::sync::OnceLock;

use crate::task::{Case, CaseSpace, Edge, Edges, Evidence, Hits, Known, Limits};

#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// Cases that were examined, a failing one included.
    pub cases: u64,
    /// Of those that passed, how many the oracle had no answer for.
    pub unanswered: u64,
    /// The rest of those, by the evidence for their answers.
    answered: BTreeMap<Evidence, u64>,
    pub with_laws: u64,
    pub with_solutions: u64,
    pub nonzero: u64,
    /// By edge.
    hits: Vec<Hits>,
}

/// One edge case, and the evidence for it.
#[derive(Clone, Debug)]
pub struct Coverage {
    pub name: String,
    pub hits: Hits,
    needs_naive: bool,
}

impl Coverage {
    pub fn is_covered(&self) -> bool {
        if self.needs_naive { self.hits.naive_finished > 0 } else { self.hits.cases > 0 }
    }
}

/// A problem's edges. They are learned from the first case that passes.
#[derive(Default)]
pub struct EdgeList(OnceLock<Vec<Edge>>);

impl Tally {
    pub fn add_answer(&mut self, known: Option<&Known>) {
        let Some(known) = known else { return self.unanswered += 1 };
        *self.answered.entry(known.evidence).or_default() += 1;
        self.nonzero += u64::from(!known.answer.is_zero());
    }

    /// The cases that passed on evidence of these kinds.
    pub fn resting_on(&self, is_meant: impl Fn(Evidence) -> bool) -> u64 {
        self.answered.iter().filter_map(|(&it, cases)| is_meant(it).then_some(cases)).sum()
    }

    /// Notes which edges decide a case that passed.
    pub fn add_hits(
        &mut self,
        space: &dyn CaseSpace,
        case: &Case,
        known: &Known,
        edges: &EdgeList,
    ) {
        let declare = |edges: &mut Edges| space.edges(case, &known.answer, edges);
        self.hits.resize(edges.0.get_or_init(|| Edge::list(declare)).len(), Hits::default());
        Edge::count_hits(&mut self.hits, known.evidence.is_cross_checked(), declare);
    }

    pub fn merge(&mut self, other: &Self) {
        self.cases += other.cases;
        self.unanswered += other.unanswered;
        for (&evidence, cases) in &other.answered {
            *self.answered.entry(evidence).or_default() += cases;
        }
        self.with_laws += other.with_laws;
        self.with_solutions += other.with_solutions;
        self.nonzero += other.nonzero;
        self.hits.resize(self.hits.len().max(other.hits.len()), Hits::default());
        for (sum, more) in iter::zip(&mut self.hits, &other.hits) {
            sum.cases += more.cases;
            sum.naive_finished += more.naive_finished;
        }
    }

    /// The edges that these limits allow.
    pub fn coverage(&self, edges: &EdgeList, limits: Limits) -> Vec<Coverage> {
        iter::zip(edges.0.get().into_iter().flatten(), &self.hits)
            .filter(|(edge, _)| edge.within_judge_limits || limits == Limits::Solver)
            .map(|(edge, &hits)| Coverage {
                name: edge.name.clone(),
                hits,
                needs_naive: edge.needs_naive,
            })
            .collect()
    }
}
