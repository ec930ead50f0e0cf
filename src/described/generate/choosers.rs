//! The three ways in which values are proposed to the assembler.

mod graphs;
mod listing;
mod random;
mod replay;

pub use listing::{Listing, ORDER};
pub use random::Random;
pub use replay::Replay;
