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
mod tool;
mod watchdog;

pub use build::{Target, Tools};
pub use limits::{MIB, Overrides};
use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;
pub use sanitizer::Sanitized;

const NO_PANIC: &str = "no thread panics while it holds a lock";

/// The only error is that the group is gone already.
fn kill_group(group: Pid) {
    _ = killpg(group, Signal::SIGKILL);
}
