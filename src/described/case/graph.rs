//! The edges of a case's graph, with its vertices numbered from 0.

use std::ops::Range;

use hashbrown::{HashMap, HashSet};
use petgraph::algo::toposort;
use petgraph::graph::DiGraph;
use petgraph::unionfind::UnionFind;

use super::data::{Cursor, Data, MAX_VALUES};
use super::evaluate::Evaluator;
use super::value::Value;
use crate::described::language::model::{Graph, ListId, Model, Shape, Vertices};
use crate::described::number::Num;

/// The vertices of a graph in one case.
pub enum Labels<'a> {
    Range { first: Num, count: usize },
    Named(&'a [Value]),
}

impl<'a> Labels<'a> {
    /// `None` if they are not known yet.
    pub fn of(model: &Model, data: &'a Data, graph: &Graph, cursor: &mut Cursor) -> Option<Self> {
        Some(match &graph.vertices {
            Vertices::Named(var) => Self::Named(data.members(model, graph.ends[0], *var, cursor)),
            Vertices::Range(first, last) => {
                let mut evaluator = Evaluator::new(model, data, cursor);
                let (first, last) = (evaluator.number(first).ok()?, evaluator.number(last).ok()?);
                let count = (&(&last - &first) + &Num::ONE).max(Num::ZERO);
                Self::Range { first, count: count.to_usize().unwrap_or(usize::MAX) }
            }
        })
    }

    pub fn count(&self) -> usize {
        match self {
            Self::Range { count, .. } => *count,
            Self::Named(names) => names.len(),
        }
    }

    pub fn label(&self, vertex: usize) -> Value {
        match self {
            Self::Range { first, .. } => Value::Number(first + &vertex.into()),
            Self::Named(names) => names[vertex].clone(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub ends: [usize; 2],
    pub row: usize,
}

pub struct Edges<'a> {
    pub labels: Labels<'a>,
    /// Every end is under this. If there are vastly many labels, only those in use are numbered.
    pub vertices: usize,
    pub edges: Vec<Edge>,
}

/// What is wrong with a graph, and the row that shows it, if one does.
pub struct Flaw {
    pub what: &'static str,
    pub row: Option<usize>,
}

impl<'a> Edges<'a> {
    /// Ends that are no vertex are left out, since a condition reports them.
    pub fn of(
        model: &Model,
        data: &'a Data,
        list: ListId,
        graph: &Graph,
        cursor: &mut Cursor,
    ) -> Option<Self> {
        let (labels, rows): (_, Range<usize>) =
            (Labels::of(model, data, graph, cursor)?, data.rows(model, list, cursor)?);
        let is_vast = labels.count() > MAX_VALUES;
        let mut numbered: HashMap<&Value, usize> = HashMap::new();
        if let Labels::Named(names) = labels {
            numbered.extend(names.iter().zip(0..));
        }
        let mut vertex = |value: &'a Value| match &labels {
            Labels::Range { .. } if is_vast => {
                let next = numbered.len();
                value.is_present().then(|| *numbered.entry(value).or_insert(next))
            }
            Labels::Range { first, count } => {
                (value.number()? - first).to_usize().filter(|it| it < count)
            }
            Labels::Named(_) => numbered.get(value).copied(),
        };
        let [from, to] = graph.ends.map(|end| &data.columns[end]);
        let edges: Vec<_> = rows
            .filter_map(|row| Some(Edge { ends: [vertex(&from[row])?, vertex(&to[row])?], row }))
            .collect();
        Some(Self {
            vertices: if is_vast { numbered.len() } else { labels.count() },
            labels,
            edges,
        })
    }

    pub fn flaw(&self, shape: Shape) -> Option<Flaw> {
        let at = |what, edge: &Edge| Some(Flaw { what, row: Some(edge.row) });
        let is_forest = shape.acyclic && !shape.directed;
        let (mut seen, mut parts, mut joins) = (HashSet::new(), UnionFind::new(self.vertices), 0);
        for edge in &self.edges {
            let [from, to] = edge.ends;
            let key = if shape.directed { [from, to] } else { [from.min(to), from.max(to)] };
            let has_joined = parts.union(from, to);
            joins += usize::from(has_joined);
            if from == to && (shape.simple || shape.acyclic) {
                return at("a loop", edge);
            } else if is_forest && !has_joined {
                return at("an edge that closes a cycle", edge);
            } else if shape.simple && !is_forest && !seen.insert(key) {
                return at("a repeated edge", edge);
            }
        }
        if shape.connected && joins + 1 < self.labels.count() {
            return Some(Flaw { what: "a graph that is not connected", row: None });
        }
        (shape.acyclic && shape.directed && self.has_directed_cycle())
            .then_some(Flaw { what: "a cycle", row: None })
    }

    /// By vertex: each edge at it, with its other end.
    pub fn neighbours(&self) -> Vec<Vec<(usize, Edge)>> {
        let mut neighbours = vec![Vec::new(); self.vertices];
        for &edge in &self.edges {
            let [from, to] = edge.ends;
            neighbours[from].push((to, edge));
            if from != to {
                neighbours[to].push((from, edge));
            }
        }
        neighbours
    }

    fn has_directed_cycle(&self) -> bool {
        let edges = self.edges.iter().map(|edge| (edge.ends[0], edge.ends[1]));
        toposort(&DiGraph::<(), (), usize>::from_edges(edges), None).is_err()
    }
}
