//! The binary, run as a user runs it.

mod check_coverage;
mod check_faults;
mod check_files;
mod check_runaways;
mod check_surroundings;
mod check_verdicts;
mod check_warm;
mod docs;
mod explain;
mod faults;
mod generate;
mod replay;
mod solve;
mod support;
mod usage;
mod verify;
