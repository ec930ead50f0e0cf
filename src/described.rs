//! Problems that are described in a few lines, and loaded at run time. `docs/descriptions.md` is the
//! language's reference.
//!
//! Text becomes a tree in [`syntax`], and that a [`model`] in [`meaning`]. A case is [`data`]: it is
//! [`read`], [`print`]ed and [`validate`]d against the model. [`build`] makes valid cases from the
//! proposals of one of the [`sources`], and [`shrink`] edits them. [`space`] and [`oracle`] are what
//! the harness sees.

mod build;
mod data;
mod description;
mod distinct;
mod estimate;
mod evaluate;
mod extremes;
mod graph;
mod instance;
mod maker;
mod meaning;
mod mistake;
mod model;
mod oracle;
#[cfg(all(feature = "cli", unix))]
mod package;
mod pairs;
mod parts;
mod pattern;
mod picture;
mod print;
#[cfg(all(feature = "cli", unix))]
mod programs;
mod read;
mod samples;
mod shrink;
mod sources;
mod space;
mod summary;
mod syntax;
mod tactics;
#[cfg(test)]
mod tests;
mod tokens_checker;
mod validate;
mod values;

pub use description::{Description, Helpers};
pub use oracle::Reference;
#[cfg(all(feature = "cli", unix))]
pub use {package::Package, programs::Building};

/// Of a description's file.
pub const EXTENSION: &str = "problem";

pub fn is_description(path: &std::path::Path) -> bool {
    path.extension().is_some_and(|it| it == EXTENSION)
}
