//! Problems that are described in a few lines, and loaded at run time. `docs/descriptions.md` is the
//! language's reference.
//!
//! Its modules are layers, and each uses only those before it: [`number`], [`language`], [`case`],
//! [`generate`], [`shrink`], [`oracle`], [`search`] and [`load`].

mod case;
mod generate;
mod language;
mod load;
mod number;
mod oracle;
mod search;
mod shrink;
#[cfg(test)]
mod tests;

pub use load::description::{Description, Helpers};
#[cfg(all(feature = "cli", unix))]
pub use load::{package::Package, programs::Building};
pub use oracle::Reference;

/// Of a description's file.
pub const EXTENSION: &str = "problem";

pub fn is_description(path: &std::path::Path) -> bool {
    path.extension().is_some_and(|it| it == EXTENSION)
}
