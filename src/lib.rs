//! Property-based verification of dynamic-programming solvers.
//!
//! A [`Problem`] has a naive solver, a memo and a table. dpcheck shows that they agree, and shrinks
//! any case on which they, or a solution of yours, go wrong.
//!
//! | To | Use |
//! |---|---|
//! | Test your function for one of the three [`problems`] | [`check`] |
//! | Get their cases in `proptest!` or `quickcheck!` | [`strategy`], [`Random`] |
//! | Test solvers of any problem, from a few lines that describe it | [`Described`] |
//! | Add a problem | [`Problem`], then [`verify`], [`fuzz`] and `Cli` |
//!
//! ```
//! use dpcheck::{Problem, problems::LetterBoard};
//!
//! let case: LetterBoard = dpcheck::parse("1 2 1\nAB\nABA\n".as_bytes())?;
//! assert_eq!(case.table().to_string(), "1");
//! # Ok::<(), dpcheck::InputError>(())
//! ```

// Much of what the harness reports is only shown by the command line, and some of it only by `check`.
#![cfg_attr(not(all(feature = "cli", unix)), allow(dead_code, unused_imports))]

#[cfg(feature = "cli")]
mod cli;
mod coded;
mod described;
#[cfg(all(feature = "cli", unix))]
mod diagnosis;
mod error;
mod files;
mod fingerprint;
mod harness;
#[cfg(all(feature = "cli", unix))]
mod hints;
mod library;
mod panics;
mod parallel;
pub mod problems;
mod report;
#[cfg(all(feature = "cli", unix))]
mod runner;
mod task;
mod text;

#[cfg(feature = "cli")]
pub use cli::Cli;
pub use coded::{Fault, Law, OutOfSteps, Problem, Relation, Steps, Symptom, parse};
pub use fastrand::Rng;
pub use library::{
    Described, Finding, FuzzCase, Random, Test, check, fuzz, fuzz_parser, mutate, strategy, verify,
};
pub use task::engines::Engine;
pub use task::{
    Answer, Count, Detail, Draw, Edges, Input, InputError, Limits, Printed, Reaction, Scale,
    without_runs,
};
