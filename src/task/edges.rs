//! Edge cases as named predicates.

use std::fmt::Display;
use std::slice::IterMut;

use super::{Answer, Problem};

/// Collects the verdicts of [`Problem::edges`] on one case.
#[derive(Debug)]
pub struct Edges<'a>(Purpose<'a>);

#[derive(Debug)]
enum Purpose<'a> {
    /// Names are formatted only on this one call.
    Listing(&'a mut Vec<Edge>),
    Counting {
        counters: IterMut<'a, [u64; 2]>,
        naive_finished: bool,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct Edge {
    pub name: String,
    pub needs_naive: bool,
    pub within_judge_limits: bool,
}

impl Edges<'_> {
    /// Declares an edge case. `hit` must be true only where the edge decides the answer. It is
    /// covered once all three solvers have finished such a case.
    #[inline]
    pub fn add(&mut self, name: impl Display, hit: bool) -> &mut Self {
        match &mut self.0 {
            Purpose::Listing(list) => Edge::declare(list, &name),
            Purpose::Counting { counters, naive_finished } => {
                let [hits, walks] = counters.next().expect("every case declares the same edges");
                *hits += u64::from(hit);
                *walks += u64::from(hit & *naive_finished);
            }
        }
        self
    }

    /// No naive solver can finish the edge just added, so memo and table alone may cover it.
    #[inline]
    pub fn too_big_for_naive(&mut self) -> &mut Self {
        self.amend(|edge| edge.needs_naive = false)
    }

    /// The edge just added is not asked of other people's solutions.
    #[inline]
    pub fn beyond_judge(&mut self) -> &mut Self {
        self.amend(|edge| edge.within_judge_limits = false)
    }

    fn amend(&mut self, change: impl FnOnce(&mut Edge)) -> &mut Self {
        if let Purpose::Listing(list) = &mut self.0 {
            list.last_mut().map(change);
        }
        self
    }
}

impl Edge {
    #[cold]
    fn declare(list: &mut Vec<Self>, name: &dyn Display) {
        list.push(Self { name: name.to_string(), needs_naive: true, within_judge_limits: true });
    }

    /// All of the problem's edges. Any case declares them.
    pub fn list<P: Problem>(case: &P, answer: &Answer) -> Vec<Self> {
        let mut list = Vec::new();
        case.edges(answer, &mut Edges(Purpose::Listing(&mut list)));
        list
    }

    /// For each edge that the case hits, raises the first counter, and the second if `naive_finished`.
    pub fn count_hits<P: Problem>(
        case: &P,
        answer: &Answer,
        naive_finished: bool,
        counters: &mut [[u64; 2]],
    ) {
        case.edges(
            answer,
            &mut Edges(Purpose::Counting { counters: counters.iter_mut(), naive_finished }),
        );
    }
}
