//! One case's values: reading, printing, evaluating, validating and drawing them, and estimating
//! what those that are not chosen yet can still be.

pub mod apart;
pub mod data;
pub mod distinct;
pub mod estimate;
pub mod evaluate;
pub mod graph;
pub mod instance;
pub mod pairs;
pub mod picture;
pub mod print;
pub mod ranges;
pub mod read;
pub mod summary;
mod text;
pub mod validate;
pub mod value;
