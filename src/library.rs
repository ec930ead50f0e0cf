//! The ways into the harness from Rust: tests, proptest, quickcheck and fuzz targets.

mod candidates;
mod described;
mod fuzz;
mod injected;
mod mutate;
mod random;
mod replay_advice;
mod strategy;
mod test;

pub use described::Described;
pub use fuzz::{FuzzCase, fuzz, fuzz_parser};
pub use mutate::mutate;
pub use random::Random;
pub use strategy::strategy;
pub use test::{Finding, Test, check, verify};
