//! Building and running other people's programs. This is not a sandbox.

mod build;
pub mod check;
mod java;
mod language;
mod limits;
mod pool;
mod program;
mod sanitizer;
mod server;
pub mod spawner;
mod watchdog;

pub use build::{Target, Tools};
pub use limits::{MIB, Overrides};
pub use sanitizer::Sanitized;

const NO_PANIC: &str = "no thread panics while it holds a lock";
