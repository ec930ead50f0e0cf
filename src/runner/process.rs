//! Running a command on one input after another, within limits.

mod pool;
mod server;
pub mod spawner;
mod streams;
mod watchdog;

pub use pool::Pool;
pub use server::{End, Launch, Run};
pub use watchdog::{Breach, Usage};
