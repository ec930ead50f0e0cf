//! A graph's edges are chosen together when their list begins, and then handed out row by row.

use super::Assembler;
use crate::described::case::estimate::Partial;
use crate::described::case::graph::Labels;
use crate::described::case::value::Value;
use crate::described::language::model::{ListId, VarId};

impl Assembler<'_> {
    pub(super) fn plan_graphs(&mut self, list: ListId, edges: usize) {
        for (_, graph) in self.model.graphs().filter(|(rows_of, _)| *rows_of == list) {
            let Partial { data, cursor, .. } = &mut self.partial;
            let Some(labels) = Labels::of(self.model, data, graph, cursor) else { continue };
            let Some(edges) = self.chooser.edges(graph.shape, labels.count(), edges) else {
                continue;
            };
            for (side, &end) in graph.ends.iter().enumerate() {
                let values = edges.iter().map(|edge| labels.label(edge[side])).collect();
                self.names[end].planned =
                    Some((values, (!graph.shape.directed).then_some(graph.ends[1 - side])));
            }
        }
    }

    /// On every other try, an undirected edge is turned round.
    pub(super) fn planned(&self, var: VarId) -> Option<Value> {
        let list = self.model.variables[var].list;
        let (values, other_end) = self.names[var].planned.as_ref()?;
        let values = match other_end {
            Some(other) if self.attempts[list] % 2 == 1 => &self.names[*other].planned.as_ref()?.0,
            _ => values,
        };
        values.get(self.index_in_list(list)).cloned()
    }
}
