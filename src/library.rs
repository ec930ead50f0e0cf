//! The ways into the harness from Rust: tests, proptest, quickcheck and fuzz targets.

mod candidates;
mod fuzz;
mod random;
mod replay_advice;
mod strategy;
mod test;

pub use fuzz::{fuzz, fuzz_parser};
pub use random::Random;
pub use strategy::strategy;
pub use test::{Test, check, verify};
