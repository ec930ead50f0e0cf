//! The binary, run as a user runs it. Most tests that give it programs are in `with_programs.rs`.

mod check_files;
mod docs;
mod explain;
mod faults;
mod generate;
mod replay;
mod solve;
#[expect(dead_code, reason = "the other tests of the binary share it")]
mod support;
mod usage;
mod verify;
