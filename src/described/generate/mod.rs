//! Making valid cases. [`assemble`] puts one together from the proposals of one of the [`choosers`],
//! and the [`tactics`] decide what a random one is like.

pub mod accepted;
pub mod assemble;
pub mod choosers;
pub mod extremes;
mod join;
pub mod maker;
pub mod parts;
pub mod tactics;
