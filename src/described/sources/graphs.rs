//! Random graphs with exactly so many edges, built directly and in many shapes.

use hashbrown::HashSet;

use crate::described::model::Shape;
use crate::described::tactics::Below;

type Edge = [usize; 2];

/// The kind of tree in which any earlier vertex may be the parent.
const BUSHY: usize = 7;

/// `None` if there is no such graph. Without `has_shapes`, it is a plain random one.
pub fn random(
    shape: Shape,
    labels: usize,
    count: usize,
    has_shapes: bool,
    below: Below,
) -> Option<Vec<Edge>> {
    // So many vertices are enough for any set of edges. The others stay alone.
    let vertices = labels.min(2 * count + 2);
    let is_forest = shape.acyclic && !shape.directed;
    let may_loop = !shape.simple && !shape.acyclic;
    let both_ways = shape.directed && !shape.acyclic;
    let pairs = vertices.saturating_sub(1) * vertices / if both_ways { 1 } else { 2 };
    let is_possible = (!shape.connected || count + 1 >= labels)
        && (!is_forest || count < vertices.max(1))
        && (!shape.simple || count <= pairs)
        && (count == 0 || vertices > usize::from(!may_loop));
    if !is_possible {
        return None;
    }

    let mut edges = Vec::with_capacity(count);
    let kind = if has_shapes { below(8) } else { BUSHY };
    if shape.connected || is_forest || (has_shapes && below(2) == 0) {
        edges = tree(vertices, kind, below);
        if edges.len() > count {
            shuffle(&mut edges, below);
            edges.truncate(count);
        }
    }
    if both_ways && below(2) == 0 {
        edges.iter_mut().filter(|_| below(2) == 0).for_each(|edge| edge.reverse());
    }
    let extra = Extra {
        vertices,
        both_ways,
        simple: shape.simple,
        loops: may_loop && (vertices == 1 || below(3) == 0),
    };
    if has_shapes && below(3) == 0 {
        extra.add_in_groups(&mut edges, count, below);
    }
    if shape.simple && 2 * count > pairs {
        extra.add_from_all_pairs(&mut edges, count, below);
    } else {
        extra.add_at_random(&mut edges, count, below);
    }
    disguise(&mut edges, vertices, labels, shape.directed, below);
    Some(edges)
}

/// Each edge goes from the lower vertex to the higher.
fn tree(vertices: usize, kind: usize, below: Below) -> Vec<Edge> {
    let mut parent = |vertex: usize| match kind {
        // A path, a star, a binary tree, a caterpillar and a deep tree. The rest are bushy.
        0 => vertex - 1,
        1 => 0,
        2 => (vertex - 1) / 2,
        3 => (vertex - 1) / 2 * 2,
        4 => vertex - 1 - below(vertex.min(3)),
        _ => below(vertex),
    };
    (1..vertices).map(|vertex| [parent(vertex), vertex]).collect()
}

/// The edges that come on top of a tree, or in place of one.
struct Extra {
    vertices: usize,
    /// If not, each goes from the lower vertex to the higher, which makes no directed cycle.
    both_ways: bool,
    simple: bool,
    loops: bool,
}

impl Extra {
    /// As many as fit of the edges within each group of vertices, which makes cliques, or of those
    /// from each group to the next, which makes layers with very many paths.
    fn add_in_groups(&self, edges: &mut Vec<Edge>, count: usize, below: Below) {
        let (is_layered, degree) = (below(2) == 0, count.div_ceil(self.vertices.max(1)));
        let group = if is_layered { degree.max(2) } else { 2 * degree + below(2) }.max(2);
        let taken: HashSet<Edge> = edges.iter().copied().collect();
        let all = (0..self.vertices).flat_map(|to| {
            let start = to - to % group;
            let froms = if is_layered { start.saturating_sub(group)..start } else { start..to };
            froms.map(move |from| [from, to])
        });
        let wanted = count - edges.len();
        edges.extend(all.filter(|edge| !taken.contains(edge)).take(wanted));
    }

    fn add_from_all_pairs(&self, edges: &mut Vec<Edge>, count: usize, below: Below) {
        let taken: HashSet<Edge> = edges.iter().copied().collect();
        let all = (0..self.vertices).flat_map(|to| (0..to).map(move |from| [from, to]));
        let all = all.flat_map(|[from, to]| {
            [[from, to], [to, from]].into_iter().take(1 + usize::from(self.both_ways))
        });
        let mut free: Vec<_> = all.filter(|edge| !taken.contains(edge)).collect();
        // In their own order, they make as large a clique as they can.
        if below(4) > 0 {
            shuffle(&mut free, below);
        }
        edges.extend(free.into_iter().take(count - edges.len()));
    }

    fn add_at_random(&self, edges: &mut Vec<Edge>, count: usize, below: Below) {
        if edges.len() == count {
            return;
        }
        let mut taken: HashSet<Edge> = edges.iter().copied().filter(|_| self.simple).collect();
        // Edges between near vertices make long, layered graphs.
        let band = if below(3) == 0 { 4 * count / self.vertices + 2 } else { self.vertices }
            .min(self.vertices);
        while edges.len() < count {
            let from = below(self.vertices);
            let to = (from + below(band)) % self.vertices;
            let edge = if self.both_ways && below(2) == 0 {
                [from.max(to), from.min(to)]
            } else {
                [from.min(to), from.max(to)]
            };
            if (from != to || self.loops) && (!self.simple || taken.insert(edge)) {
                edges.push(edge);
            }
        }
    }
}

/// Mostly hides the shape, by renaming the vertices and reordering the edges and their ends.
fn disguise(edges: &mut [Edge], vertices: usize, labels: usize, directed: bool, below: Below) {
    let stride = if below(2) == 0 { 1 } else { labels / vertices.max(1) };
    let mut names: Vec<_> = (0..vertices).map(|vertex| vertex * stride).collect();
    if below(3) > 0 {
        shuffle(&mut names, below);
    }
    edges.iter_mut().for_each(|edge| *edge = edge.map(|vertex| names[vertex]));
    if below(3) > 0 {
        shuffle(edges, below);
    }
    if !directed && below(3) > 0 {
        edges.iter_mut().filter(|_| below(2) == 0).for_each(|edge| edge.reverse());
    }
}

fn shuffle<T>(items: &mut [T], below: Below) {
    for last in 1..items.len() {
        items.swap(last, below(last + 1));
    }
}
