//! Graphs that are paths, stars, cliques, layers and the like, and not just random.

use super::{Below, Style, Tactic};
use crate::described::language::model::Model;
use crate::task::Scale;

pub const TACTIC: Tactic = Tactic { restyle, ..Tactic::named("shapes") };

/// What a graph is like, at any size. Its vertices are in an order, from a first to a last.
#[derive(Clone, Copy)]
pub struct Form {
    /// A graph that must be connected, or a forest, gets a bushy one if it has none.
    pub backbone: Option<Backbone>,
    pub filling: Filling,
    /// Whether directed edges lead away from the first vertex, and few edges keep to few vertices.
    pub is_one_piece: bool,
    pub naming: Naming,
    /// Whether the edges, and the ends of each, come in any order.
    pub is_shuffled: bool,
}

/// A tree that hangs from the first vertex.
#[derive(Clone, Copy)]
pub enum Backbone {
    Path,
    Star,
    Binary,
    Caterpillar,
    Deep,
    /// A few long paths.
    Arms,
    Bushy,
}

/// Where the other edges go.
#[derive(Clone, Copy, PartialEq)]
pub enum Filling {
    Anywhere,
    /// Between near vertices, so that the graph stays long.
    Near,
    /// Towards the first vertex, where direction allows, so that no path gets shorter.
    Back,
    Cliques,
    /// From each group of vertices to the next, which makes very many paths of one length.
    Layers,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Naming {
    InOrder,
    /// Problems ask about the way from 1 to n, and root their trees at 1.
    EndsInPlace,
    Any,
}

impl Form {
    pub const PLAIN: Self = Self {
        backbone: None,
        filling: Filling::Anywhere,
        is_one_piece: false,
        naming: Naming::Any,
        is_shuffled: true,
    };
    pub const CHAIN: Self = Self::in_order(Backbone::Path, Filling::Back);
    pub const LAYERS: Self = Self::in_order(Backbone::Arms, Filling::Layers);
    pub const STAR: Self = Self::in_order(Backbone::Star, Filling::Cliques);
    pub const COMB: Self = Self {
        naming: Naming::EndsInPlace,
        is_shuffled: true,
        ..Self::in_order(Backbone::Caterpillar, Filling::Near)
    };

    const fn in_order(backbone: Backbone, filling: Filling) -> Self {
        let naming = Naming::InOrder;
        Self { backbone: Some(backbone), filling, is_one_piece: true, naming, is_shuffled: false }
    }

    pub fn any(below: Below) -> Self {
        use Backbone::{Arms, Binary, Bushy, Caterpillar, Deep, Path, Star};
        use Filling::{Anywhere, Back, Cliques, Layers, Near};
        use Naming::{Any, EndsInPlace, InOrder};

        let backbones = [Path, Path, Star, Binary, Caterpillar, Deep, Arms, Bushy, Bushy, Bushy];
        let backbone = Some(backbones[below(backbones.len())]);
        let filling = [Anywhere, Anywhere, Anywhere, Near, Back, Cliques, Layers][below(7)];
        Self {
            backbone: match filling {
                Layers => Some(Arms),
                Back => backbone,
                _ => backbone.filter(|_| below(2) == 0),
            },
            filling,
            is_one_piece: matches!(filling, Layers | Back) || below(2) == 0,
            naming: [InOrder, EndsInPlace, Any][below(3)],
            is_shuffled: below(3) > 0,
        }
    }
}

/// The tests of a small case each get a form of their own.
fn restyle(style: &mut Style, _: &Model, scale: Scale, below: Below) {
    style.form = (scale >= Scale::Large).then(|| Form::any(below));
}
