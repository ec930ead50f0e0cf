//! Making valid cases. [`build`] puts one together from the proposals of one of the [`sources`],
//! and the [`tactics`] decide what a random one is like.

pub mod build;
pub mod extremes;
pub mod maker;
pub mod parts;
pub mod sources;
pub mod tactics;
