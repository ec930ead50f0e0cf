//! Running a command on one input after another, within limits.

pub mod helper;
mod kernel_limits;
mod launch;
mod pool;
mod server;
mod streams;
mod watchdog;

pub use launch::{Launch, Start};
pub use pool::Pool;
pub use server::{End, Feed, Run, Server};
pub use watchdog::{Breach, Usage};
