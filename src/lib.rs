//! Property-based verification of dynamic-programming solvers.
//!
//! A [`Problem`] has a naive solver, a memo and a table. dpcheck shows that they agree, and shrinks
//! any case on which they, or a solution of yours, go wrong.
//!
//! | To | Use |
//! |---|---|
//! | Test your function for one of the three [`problems`] | [`check`] |
//! | Get their cases in `proptest!` or `quickcheck!` | [`strategy`], [`Random`] |
//! | Add a problem | [`Problem`], then [`verify`], [`fuzz`] and `Cli` |
//!
//! ```
//! use dpcheck::{Problem, problems::LetterBoard};
//!
//! let case: LetterBoard = dpcheck::parse("1 2 1\nAB\nABA\n".as_bytes())?;
//! assert_eq!(case.table().to_string(), "1");
//! # Ok::<(), dpcheck::InputError>(())
//! ```

#[cfg(feature = "cli")]
mod cli;
mod harness;
mod problem;
pub mod problems;
#[cfg(feature = "cli")]
mod runner;

#[cfg(feature = "cli")]
pub use cli::Cli;
pub use harness::engines::{Engine, Random, strategy};
pub use harness::fuzz::{fuzz, fuzz_parser};
pub use harness::testing::{Test, check, verify};
pub use problem::{
    Answer, Count, Detail, Draw, Edges, Fault, Input, InputError, Law, Limits, OutOfSteps, Printed,
    Problem, Steps, parse, without_runs,
};
