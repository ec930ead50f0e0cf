//! One module a command.

#[cfg(unix)]
pub mod check;
mod classify;
mod common;
pub mod faults;
pub mod generate;
pub mod replay;
pub mod solve;
pub mod verify;
