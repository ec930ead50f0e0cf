//! Random graphs with exactly so many edges, built directly and in a given form.

use hashbrown::HashSet;

use crate::described::generate::tactics::Below;
use crate::described::generate::tactics::shapes::{Backbone, Filling, Form, Naming};
use crate::described::language::model::Shape;

type Edge = [usize; 2];

/// `None` if there is no such graph.
pub fn random(
    shape: Shape,
    labels: usize,
    count: usize,
    form: Form,
    below: Below,
) -> Option<Vec<Edge>> {
    // So many vertices are enough for any set of edges. The others stay alone.
    let mut vertices = labels.min(2 * count + 2);
    let is_forest = shape.acyclic && !shape.directed;
    let may_loop = !shape.simple && !shape.acyclic;
    let both_ways = shape.directed && !shape.acyclic;
    let pairs =
        |vertices: usize| vertices.saturating_sub(1) * vertices / if both_ways { 1 } else { 2 };
    let is_possible = (!shape.connected || count + 1 >= labels)
        && (!is_forest || count < vertices.max(1))
        && (!shape.simple || count <= pairs(vertices))
        && (count == 0 || vertices > usize::from(!may_loop));
    if !is_possible {
        return None;
    }

    let degree = count.div_ceil(vertices.max(1));
    let layer = degree.max(2);
    if form.is_one_piece && form.backbone.is_some() && !shape.connected {
        let edges_per_vertex =
            if form.filling == Filling::Layers && !is_forest { layer } else { 1 };
        let enough_for_all_pairs = (2 * count).isqrt() + 2;
        vertices = vertices.min((count / edges_per_vertex + 1).max(enough_for_all_pairs));
    }
    let backbone = form.backbone.or((shape.connected || is_forest).then_some(Backbone::Bushy));
    let mut edges = backbone.map_or_else(Vec::new, |it| tree(vertices, it, layer, below));
    if edges.len() > count {
        shuffle(&mut edges, below);
        edges.truncate(count);
    }
    if both_ways && !form.is_one_piece {
        edges.iter_mut().filter(|_| below(2) == 0).for_each(|edge| edge.reverse());
    }

    let loops = may_loop && (vertices == 1 || below(3) == 0);
    let extra = Extra { vertices, count, both_ways, simple: shape.simple, loops };
    match form.filling {
        Filling::Cliques => extra.add_cliques(&mut edges, (2 * degree + below(2)).max(2)),
        Filling::Layers => extra.add_layers(&mut edges, layer),
        // With that one, a path becomes a cycle, and every vertex has a way out.
        Filling::Back if both_ways && vertices > 1 => {
            extra.add_new(&mut edges, [[vertices - 1, 0]].into_iter())
        }
        Filling::Anywhere | Filling::Near | Filling::Back => {}
    }
    if shape.simple && 2 * count > pairs(vertices) {
        extra.add_from_all_pairs(&mut edges, below);
    } else {
        extra.add_at_random(&mut edges, form.filling, below);
    }

    rename(&mut edges, vertices, labels, form.naming, below);
    if form.is_shuffled {
        shuffle(&mut edges, below);
        let turned = edges.iter_mut().filter(|_| !shape.directed && below(2) == 0);
        turned.for_each(|edge| edge.reverse());
    }
    Some(edges)
}

/// Each edge goes from the lower vertex to the higher.
fn tree(vertices: usize, backbone: Backbone, arms: usize, below: Below) -> Vec<Edge> {
    let mut parent = |vertex: usize| match backbone {
        Backbone::Path => vertex - 1,
        Backbone::Star => 0,
        Backbone::Binary => (vertex - 1) / 2,
        Backbone::Caterpillar => (vertex - 1) / 2 * 2,
        Backbone::Deep => vertex - 1 - below(vertex.min(3)),
        Backbone::Arms => vertex.saturating_sub(arms),
        Backbone::Bushy => below(vertex),
    };
    (1..vertices).map(|vertex| [parent(vertex), vertex]).collect()
}

/// The edges that come on top of a tree, or in place of one.
struct Extra {
    vertices: usize,
    /// Of all edges together.
    count: usize,
    /// If not, each goes from the lower vertex to the higher, which makes no directed cycle.
    both_ways: bool,
    simple: bool,
    loops: bool,
}

impl Extra {
    fn add_cliques(&self, edges: &mut Vec<Edge>, clique: usize) {
        let into = |to: usize| (to - to % clique..to).map(move |from| [from, to]);
        self.add_new(edges, (0..self.vertices).flat_map(into));
    }

    /// The first vertex is a layer by itself.
    fn add_layers(&self, edges: &mut Vec<Edge>, layer: usize) {
        let into = |to: usize| {
            let start = to - (to - 1) % layer;
            (start.saturating_sub(layer)..start).map(move |from| [from, to])
        };
        self.add_new(edges, (1..self.vertices).flat_map(into));
    }

    fn add_from_all_pairs(&self, edges: &mut Vec<Edge>, below: Below) {
        let pairs = (0..self.vertices).flat_map(|to| (0..to).map(move |from| [from, to]));
        let ways = 1 + usize::from(self.both_ways);
        let mut all: Vec<_> =
            pairs.flat_map(|[from, to]| [[from, to], [to, from]].into_iter().take(ways)).collect();
        // In their own order, they make as large a clique as they can.
        if below(4) > 0 {
            shuffle(&mut all, below);
        }
        self.add_new(edges, all.into_iter());
    }

    /// As many as fit of those that are not there yet.
    fn add_new(&self, edges: &mut Vec<Edge>, offered: impl Iterator<Item = Edge>) {
        let wanted = self.count - edges.len();
        if wanted > 0 {
            let taken: HashSet<Edge> = edges.iter().copied().collect();
            edges.extend(offered.filter(|edge| !taken.contains(edge)).take(wanted));
        }
    }

    /// A simple graph must have twice as many pairs as edges, so that this ends soon.
    fn add_at_random(&self, edges: &mut Vec<Edge>, filling: Filling, below: Below) {
        if edges.len() == self.count {
            return;
        }
        let mut taken: HashSet<Edge> = edges.iter().copied().filter(|_| self.simple).collect();
        let goes_back = filling == Filling::Back && self.both_ways;
        let is_near = filling != Filling::Anywhere && !goes_back;
        let band = (4 * self.count / self.vertices + 2).min(self.vertices);
        while edges.len() < self.count {
            let one = below(self.vertices);
            let other = if is_near { one + below(band) } else { below(self.vertices) };
            let mut edge = [one.min(other), one.max(other)];
            if goes_back || (self.both_ways && below(2) == 0) {
                edge.reverse();
            }
            let is_allowed = other < self.vertices && (one != other || self.loops);
            if is_allowed && (!self.simple || taken.insert(edge)) {
                edges.push(edge);
            }
        }
    }
}

/// Spreads the vertices over the labels.
fn rename(edges: &mut [Edge], vertices: usize, labels: usize, naming: Naming, below: Below) {
    let stride = if below(2) == 0 { 1 } else { labels / vertices.max(1) };
    let mut names: Vec<_> = (0..vertices).map(|vertex| vertex * stride).collect();
    match (naming, &mut names[..]) {
        (Naming::Any, all) => shuffle(all, below),
        (Naming::InOrder, [_, .., last]) => *last = labels - 1,
        (Naming::EndsInPlace, [_, middle @ .., last]) => {
            *last = labels - 1;
            shuffle(middle, below);
        }
        _ => {}
    }
    edges.iter_mut().for_each(|edge| *edge = edge.map(|vertex| names[vertex]));
}

fn shuffle<T>(items: &mut [T], below: Below) {
    for last in 1..items.len() {
        items.swap(last, below(last + 1));
    }
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use super::{Form, Shape, random};
    use crate::described::case::graph::{Edge, Edges, Labels};
    use crate::described::number::Num;

    #[test]
    fn every_form_gives_a_graph_of_the_shape_and_size_asked_for() {
        let mut rng = fastrand::Rng::with_seed(1);
        let below = &mut |limit| rng.usize(..limit);
        for (flags, labels, count, _) in iproduct!(0..16, [1, 2, 3, 7, 40], 0..45, 0..10) {
            let [simple, connected, directed, acyclic] = [1, 2, 4, 8].map(|bit| flags & bit > 0);
            let shape = Shape { simple, connected, directed, acyclic };
            let Some(edges) = random(shape, labels, count, Form::any(below), below) else {
                assert!(count + 1 != labels, "a tree has every shape");
                continue;
            };
            assert!(edges.len() == count && edges.as_flattened().iter().all(|&end| end < labels));
            let edges = edges.into_iter().map(|ends| Edge { ends, row: 0 }).collect();
            let named = Labels::Range { first: Num::ONE, count: labels };
            let flaw = Edges { labels: named, vertices: labels, edges }.flaw(shape);
            assert_eq!(flaw.map(|flaw| flaw.what), None);
        }
    }
}
