//! A case with its values named, and its trees and graphs drawn.

use std::convert::Infallible;

use itertools::Itertools;

use super::data::{Cursor, Data};
use super::evaluate::Evaluator;
use super::graph::{Edge, Edges};
use crate::described::language::model::{Graph, ListId, Model, ROOT, Role};
use crate::text::{cropped, escaped};

const WIDTH: usize = 80;
const ROWS_SHOWN: usize = 10;
const MAX_VERTICES_DRAWN: usize = 24;

pub fn draw(model: &Model, data: &Data) -> String {
    let mut painter = Painter { model, data, lines: Vec::new() };
    painter.row(ROOT, &mut vec![0; model.lists.len()], "");
    painter.lines.iter().map(|line| cropped(&escaped(line), WIDTH)).join("\n")
}

struct Painter<'a> {
    model: &'a Model,
    data: &'a Data,
    lines: Vec<String>,
}

impl Painter<'_> {
    /// The row's own values on one line, and each list in it below that.
    fn row(&mut self, list: ListId, cursor: &mut Cursor, indent: &str) {
        let (model, data) = (self.model, self.data);
        let named = model.variables_in(list).filter_map(|var| {
            let (variable, value) = (&model.variables[var], &data.columns[var][cursor[list]]);
            match variable.role {
                Role::Selector => {
                    Some(format!("{}:", model.opening(var, value.number()?.to_usize()?)))
                }
                _ => value.is_present().then(|| format!("{} = {value},", variable.name)),
            }
        });
        let named = named.format(" ").to_string();
        if !named.is_empty() {
            self.lines.push(format!("{indent}{}", named.trim_end_matches([',', ':'])));
        }
        let indent = if list == ROOT { String::new() } else { format!("{indent}  ") };
        model.lists_in(list).for_each(|inner| self.list(inner, cursor, &indent));
    }

    fn list(&mut self, list: ListId, cursor: &mut Cursor, indent: &str) {
        let (model, data) = (self.model, self.data);
        let rows = data.rows(model, list, cursor).unwrap_or_default();
        let only_name = model
            .variables_in(list)
            .exactly_one()
            .ok()
            .filter(|_| model.lists_in(list).count() == 0);
        let width = model.lists[list]
            .columns
            .as_ref()
            .and_then(|it| Evaluator::new(model, data, cursor).count(it));
        let mut shown = 0;
        match only_name.filter(|&var| model.variables[var].is_number()) {
            _ if rows.is_empty() && model.lists[list].presence.is_some() => {}
            Some(var) => {
                let (name, values) = (&model.variables[var].name, &data.columns[var][rows.clone()]);
                for (index, line) in
                    values.chunks(width.unwrap_or(values.len()).max(1)).enumerate().take(ROWS_SHOWN)
                {
                    let label = if width.is_some() {
                        format!("{name}[{}]", index + 1)
                    } else {
                        name.clone()
                    };
                    self.lines
                        .push(format!("{indent}{label} = {}", line.iter().take(WIDTH).format(" ")));
                    shown += line.len();
                }
            }
            None => {
                let Ok(()) = data.each_row::<Infallible>(
                    model,
                    list,
                    model.lists[list].parent,
                    cursor,
                    &mut |cursor| {
                        if shown < ROWS_SHOWN {
                            shown += 1;
                            self.row(list, cursor, &format!("{indent}  "));
                        }
                        Ok(())
                    },
                );
            }
        }
        if shown < rows.len() {
            self.lines.push(format!("{indent}  … {} more", rows.len() - shown));
        }
        for (_, graph) in model.graphs().filter(|(rows_of, _)| *rows_of == list) {
            let edges = Edges::of(model, data, list, graph, cursor);
            edges
                .filter(|it| (1..=MAX_VERTICES_DRAWN).contains(&it.labels.count()))
                .inspect(|it| self.graph(graph, it, indent));
        }
    }

    fn graph(&mut self, graph: &Graph, edges: &Edges, indent: &str) {
        let neighbours = edges.neighbours();
        if graph.shape.connected && graph.shape.acyclic && !graph.shape.directed {
            self.lines
                .extend([format!("{indent}Tree:"), format!("{indent}  {}", edges.labels.label(0))]);
            return self.branches(edges, &neighbours, [0, 0], &format!("{indent}  "));
        }
        self.lines.push(format!("{indent}Graph:"));
        for (vertex, around) in neighbours.iter().enumerate() {
            let onward =
                around.iter().filter(|(_, edge)| !graph.shape.directed || edge.ends[0] == vertex);
            let onward = onward.map(|(other, _)| edges.labels.label(*other)).join(" ");
            let link = if graph.shape.directed { '→' } else { '─' };
            let line = format!("{indent}  {} {link} {onward}", edges.labels.label(vertex));
            self.lines.push(line.trim_end_matches([' ', link]).into());
        }
    }

    fn branches(
        &mut self,
        edges: &Edges,
        neighbours: &[Vec<(usize, Edge)>],
        [parent, vertex]: [usize; 2],
        indent: &str,
    ) {
        let children = neighbours[vertex]
            .iter()
            .map(|(other, _)| *other)
            .filter(|&other| other != parent)
            .collect_vec();
        for &child in &children {
            let (branch, stem) =
                if Some(&child) == children.last() { ("└─", "  ") } else { ("├─", "│ ") };
            self.lines.push(format!("{indent}{branch}{}", edges.labels.label(child)));
            self.branches(edges, neighbours, [vertex, child], &format!("{indent}{stem}"));
        }
    }
}
