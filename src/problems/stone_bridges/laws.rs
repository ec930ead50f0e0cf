//! The laws of `stone-bridges`.

use super::StoneBridges;
use crate::coded::{Law, Relation};
use crate::problems::walk::Walk;
use crate::problems::walk::laws::{Laws, reversed_words, symmetry};

pub static RELATIONS: &[Relation<StoneBridges>] = &[
    symmetry("reversing all three lines changes nothing", |case| {
        reversed_words(case)?.with_grid(case.bridges.mirrored())
    }),
    symmetry("swapping the bridges changes nothing", StoneBridges::swapped),
    Laws::RENAMING,
];

pub static LAWS: &[Law<StoneBridges>] = &[Laws::CELLS];
