//! What is built on the search and the shrinker, besides a plain investigation.

pub mod detection;
pub mod replay;
pub mod rerun;
pub mod test_set;
