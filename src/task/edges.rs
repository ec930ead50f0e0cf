//! Edge cases as named predicates.

use std::fmt::Display;
use std::slice::IterMut;

/// Collects the verdicts of [`Problem::edges`](crate::Problem::edges) on one case.
#[derive(Debug)]
pub struct Edges<'a>(Purpose<'a>);

#[derive(Debug)]
enum Purpose<'a> {
    /// Names are formatted only on this one call.
    Listing(&'a mut Vec<Edge>),
    Counting {
        counters: IterMut<'a, Hits>,
        naive_finished: bool,
    },
}

#[derive(Clone, Debug)]
pub struct Edge {
    pub name: String,
    pub needs_naive: bool,
    pub within_judge_limits: bool,
}

/// The cases that an edge decided.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hits {
    pub cases: u64,
    /// Those of them that the naive solver finished.
    pub naive_finished: u64,
}

impl Edges<'_> {
    /// Declares an edge case. `hit` must be true only where the edge decides the answer. It is
    /// covered once all three solvers have finished such a case.
    #[inline]
    pub fn add(&mut self, name: impl Display, hit: bool) -> &mut Self {
        match &mut self.0 {
            Purpose::Listing(list) => Edge::declare(list, &name),
            Purpose::Counting { counters, naive_finished } => {
                let hits = counters.next().expect("every case declares the same edges");
                hits.cases += u64::from(hit);
                hits.naive_finished += u64::from(hit & *naive_finished);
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
        if let Purpose::Listing(list) = &mut self.0
            && let Some(edge) = list.last_mut()
        {
            change(edge);
        }
        self
    }
}

impl Edge {
    #[cold]
    fn declare(list: &mut Vec<Self>, name: &dyn Display) {
        list.push(Self { name: name.to_string(), needs_naive: true, within_judge_limits: true });
    }

    /// The edges that `declare` adds, whether they are hit or not.
    pub fn list(declare: impl FnOnce(&mut Edges)) -> Vec<Self> {
        let mut list = Vec::new();
        declare(&mut Edges(Purpose::Listing(&mut list)));
        list
    }

    /// Raises the counter of each edge that `declare` adds as hit.
    pub fn count_hits(
        counters: &mut [Hits],
        naive_finished: bool,
        declare: impl FnOnce(&mut Edges),
    ) {
        declare(&mut Edges(Purpose::Counting { counters: counters.iter_mut(), naive_finished }));
    }
}
