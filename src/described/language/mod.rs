//! The language of descriptions. Text becomes a tree in [`syntax`], and that a [`model`] in
//! [`meaning`]. Nothing here knows a case.

pub mod meaning;
pub mod mistake;
pub mod model;
pub mod pattern;
pub mod syntax;
