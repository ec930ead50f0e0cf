//! Lowering a count, and dropping the rows, columns, letters or vertices that it counted.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::ops::Range;

use fnv::FnvHashSet;
use itertools::iproduct;

use super::markers::Markers;
use crate::described::case::data::{Cursor, Data};
use crate::described::case::evaluate::Evaluator;
use crate::described::case::graph::{Edge, Edges, Labels};
use crate::described::case::value::Value;
use crate::described::language::model::{Expr, Graph, ListId, Model, VarId, Vertices};
use crate::described::number::Num;
use crate::task::runs;

/// In a large case, only the longest runs of the first few counts are tried.
const RUNS_IN_A_LARGE_CASE: usize = 48;
const COUNTS_IN_FOCUS: usize = 24;

pub fn all<'a>(
    model: &'a Model,
    data: &'a Data,
    is_small: bool,
) -> impl Iterator<Item = Data> + 'a {
    let mut cuts = Vec::new();
    let is_count = |&var: &VarId| model.variables[var].is_size && model.variables[var].is_number();
    for var in (0..model.variables.len()).filter(is_count) {
        let has_indices = model.variables.iter().any(|other| other.points_into.contains(&var))
            || model.graphs().any(|(_, graph)| has_vertices_by(model, graph, var));
        let ways: &[bool] = if has_indices { &[true, false] } else { &[false] };
        let least = model.variables[var].range.low.to_usize().unwrap_or(0);
        for (row, value) in data.columns[var].iter().enumerate().take(COUNTS_IN_FOCUS) {
            let count = value.number().and_then(Num::to_usize).unwrap_or(0);
            let runs = runs_to_drop(count, least, is_small).enumerate();
            cuts.extend(iproduct!(runs, ways).map(|((rank, run), &renumber)| {
                (rank, Cut { model, old: data, var, row, count, run, renumber })
            }));
        }
    }
    // Few tries at a large case can be afforded, so every count gets its boldest in early.
    if !is_small {
        cuts.sort_by_key(|(rank, _)| *rank);
    }
    cuts.into_iter().map(|(_, cut)| cut.apply())
}

/// Of `count` things, of which `least` must stay. The boldest come first.
fn runs_to_drop(count: usize, least: usize, is_small: bool) -> impl Iterator<Item = Range<usize>> {
    let spare = count.saturating_sub(least);
    // A bug that needs size, or one stretch of a list, is pinned down by dropping ever shorter ends.
    let lengths = (1..usize::BITS).map(move |halvings| count >> halvings);
    let ends = lengths.flat_map(move |len| [count - len..count, 0..len]);
    let ends = ends.take(if is_small { 0 } else { usize::MAX });
    [least.min(count)..count, 0..spare]
        .into_iter()
        .chain(runs(count).take(3))
        .chain(ends)
        .chain(runs(count).skip(3))
        .filter(move |run| (1..=spare).contains(&run.len()))
        .take(if is_small { usize::MAX } else { RUNS_IN_A_LARGE_CASE })
}

fn has_vertices_by(model: &Model, graph: &Graph, count: VarId) -> bool {
    match &graph.vertices {
        Vertices::Range(_, last) => model.mentions(last, count),
        Vertices::Named(names) => {
            model.mentions(&model.lists[model.variables[*names].list].count, count)
        }
    }
}

struct Cut<'a> {
    model: &'a Model,
    old: &'a Data,
    /// The count: its name, its row and its value.
    var: VarId,
    row: usize,
    count: usize,
    /// The positions that go, from 0.
    run: Range<usize>,
    /// Whether what points past them moves down.
    renumber: bool,
}

impl Cut<'_> {
    fn apply(&self) -> Data {
        let model = self.model;
        let mut new = self.old.clone();
        new.columns[self.var][self.row] = Value::Number((self.count - self.run.len()).into());
        let mut dropped: Vec<Vec<bool>> =
            (0..model.lists.len()).map(|list| vec![false; self.old.total_rows(list)]).collect();
        let mut settled = FnvHashSet::default();
        for (list, graph) in
            model.graphs().filter(|(_, it)| self.renumber && has_vertices_by(model, it, self.var))
        {
            self.each_row(model.lists[list].parent, |cursor| {
                self.contract(list, graph, cursor, &mut new, &mut dropped[list])
            });
            settled.extend(graph.ends);
        }
        for list in (0..model.lists.len())
            .filter(|&list| model.mentions(&model.lists[list].count, self.var))
        {
            if !model.variables_in(list).any(|var| settled.contains(&var)) {
                self.each_row(model.lists[list].parent, |cursor| {
                    self.mark_rows(list, cursor, &new, &mut dropped[list])
                });
            }
        }
        for (var, variable) in model.variables.iter().enumerate() {
            if let Some(length) =
                variable.exact_length.as_ref().filter(|it| model.mentions(it, self.var))
            {
                let markers = Markers::of(model, var);
                self.each_row(variable.list, |cursor| {
                    self.cut_string(var, length, &markers, cursor, &mut new)
                });
            }
            if self.renumber && variable.points_into.contains(&self.var) && !settled.contains(&var)
            {
                self.renumber_indices(var, &dropped[variable.list], &mut new);
            }
        }
        // Inner lists first, while the rows around them still have their old numbers.
        for list in (0..model.lists.len()).rev().filter(|&list| dropped[list].contains(&true)) {
            for var in model.variables_in(list) {
                Markers::of(model, var).rescue(model, var, &dropped[list], &mut new);
            }
            new.drop_rows(model, list, &dropped[list]);
            recount(model, list, &mut new);
        }
        new
    }

    /// Visits the rows of `list` that this count governs.
    fn each_row(&self, list: ListId, mut visit: impl FnMut(&mut Cursor)) {
        let own = self.model.variables[self.var].list;
        if self.model.encloses(own, list) {
            let cursor = &mut self.old.cursor_at(self.model, own, self.row);
            let Ok(()) =
                self.old.each_row::<Infallible>(self.model, list, own, cursor, &mut |cursor| {
                    visit(cursor);
                    Ok(())
                });
        }
    }

    /// Which of `len` things go, if `count` is now to say how many stay.
    fn lost(&self, len: usize, count: &Expr, cursor: &mut Cursor, new: &Data) -> Range<usize> {
        let lost =
            len.saturating_sub(Evaluator::new(self.model, new, cursor).count(count).unwrap_or(0));
        // A list of n − 1 things has none for the first position.
        let start =
            (self.run.start * lost / self.run.len()).saturating_sub(self.count.saturating_sub(len));
        let start = start.min(len - lost);
        start..start + lost
    }

    fn mark_rows(&self, list: ListId, cursor: &mut Cursor, new: &Data, dropped: &mut [bool]) {
        let definition = &self.model.lists[list];
        let dropped = &mut dropped[self.old.rows(self.model, list, cursor).unwrap_or_default()];
        let columns = definition.columns.as_ref();
        let width =
            columns.and_then(|columns| Evaluator::new(self.model, self.old, cursor).count(columns));
        let (Some(width @ 1..), Some(columns), Expr::Arithmetic(_, sides)) =
            (width, columns, &definition.count)
        else {
            let lost = self.lost(dropped.len(), &definition.count, cursor, new);
            return dropped[lost].fill(true);
        };
        let lost_rows = self.lost(dropped.len() / width, &sides[0], cursor, new);
        let lost_columns = self.lost(width, columns, cursor, new);
        for (cell, mark) in dropped.iter_mut().enumerate() {
            *mark = lost_rows.contains(&(cell / width)) || lost_columns.contains(&(cell % width));
        }
    }

    fn cut_string(
        &self,
        var: VarId,
        length: &Expr,
        markers: &Markers,
        cursor: &mut Cursor,
        new: &mut Data,
    ) {
        let row = cursor[self.model.variables[var].list];
        let Some(text) = self.old.columns[var][row].text() else { return };
        let lost = self.lost(text.chars().count(), length, cursor, new);
        new.columns[var][row] = markers.cut(text, lost).as_str().into();
    }

    fn renumber_indices(&self, var: VarId, dropped: &[bool], new: &mut Data) {
        let variable = &self.model.variables[var];
        let first = i64::from(variable.range.low > Num::ZERO);
        let (start, end) = (self.run.start as i64 + first, self.run.end as i64 + first);
        // In a permutation, the values that go are those of the rows that go.
        let mut freed: Vec<i64> = Vec::new();
        if self.model.is_distinct(var) {
            let lost =
                self.old.columns[var].iter().zip(dropped).filter(|(_, is_dropped)| **is_dropped);
            freed.extend(lost.flat_map(|(value, _)| value.number()?.to_i64()));
            freed.sort_unstable();
        }
        self.each_row(variable.list, |cursor| {
            let value = &mut new.columns[var][cursor[variable.list]];
            if let Some(index) = value.number().and_then(Num::to_i64) {
                let gone_before = match freed[..] {
                    [] => index.clamp(start, end) - start,
                    _ => freed.partition_point(|&freed| freed < index) as i64,
                };
                *value = Value::Number((index - gone_before).into());
            }
        });
    }

    /// Merges each vertex of the run into the nearest that stays, along edges that then go. So a tree
    /// loses leaves or has edges contracted, and is still a tree.
    fn contract(
        &self,
        list: ListId,
        graph: &Graph,
        cursor: &mut Cursor,
        new: &mut Data,
        dropped: &mut [bool],
    ) {
        let Some(edges) = Edges::of(self.model, self.old, list, graph, cursor) else { return };
        let neighbours = edges.neighbours();
        let mut merged_into: Vec<_> =
            (0..edges.vertices).map(|it| Some(it).filter(|it| !self.run.contains(it))).collect();
        let mut queue: VecDeque<_> = merged_into.iter().flatten().copied().collect();
        while let Some(vertex) = queue.pop_front() {
            for &(other, edge) in &neighbours[vertex] {
                if merged_into[other].is_none() {
                    (merged_into[other], dropped[edge.row]) = (merged_into[vertex], true);
                    queue.push_back(other);
                }
            }
        }
        let label = |vertex: usize| match edges.labels {
            Labels::Range { .. } if vertex >= self.run.end => {
                edges.labels.label(vertex - self.run.len())
            }
            _ => edges.labels.label(vertex),
        };
        let mut seen = FnvHashSet::default();
        for &Edge { ends, row } in &edges.edges {
            let [Some(from), Some(to)] = ends.map(|end| merged_into[end]) else {
                dropped[row] = true;
                continue;
            };
            let key = if graph.shape.directed { [from, to] } else { [from.min(to), from.max(to)] };
            dropped[row] |=
                (from == to && ends[0] != ends[1]) || (graph.shape.simple && !seen.insert(key));
            new.columns[graph.ends[0]][row] = label(from);
            new.columns[graph.ends[1]][row] = label(to);
        }
    }
}

/// If the list's count is a name of its own, makes it say how many rows are left.
fn recount(model: &Model, list: ListId, data: &mut Data) {
    let definition = &model.lists[list];
    if let Expr::Term(term) = &definition.count
        && model.variables[term.var].list == definition.parent
        && definition.presence.is_none()
    {
        let lens =
            data.starts[list].windows(2).map(|ends| Value::Number((ends[1] - ends[0]).into()));
        data.columns[term.var] = lens.collect();
    }
}
