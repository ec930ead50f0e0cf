//! Finding a case that fails, shrinking it and saving it. Nothing here names a problem or prints.
//!
//! A case flows once: a task's phases or [`store`] → [`examine`] → [`shrink`] → [`store`] →
//! [`Counterexample`]. [`search`] drives the first half and [`conclude`] the second, and
//! [`investigate()`] is the two together. [`jobs`] holds the other things that are built from them.

pub mod conclude;
mod counterexample;
pub mod examine;
mod investigate;
pub mod jobs;
pub mod schedule;
pub mod search;
mod share;
pub mod shrink;
pub mod store;
#[cfg(test)]
mod tests;

pub use counterexample::{Counterexample, Found, Saved};
pub use investigate::{Investigation, investigate};
