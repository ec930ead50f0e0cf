//! The binary, run as a user runs it.

mod cache;
mod check_coverage;
mod check_faults;
mod check_files;
mod check_runaways;
mod check_surroundings;
mod check_verdicts;
mod check_warm;
mod described;
mod docs;
mod explain;
mod faults;
mod gallery;
mod generate;
mod hints;
mod packages;
mod programs;
mod references;
mod replay;
mod reports;
mod several;
mod solve;
mod support;
mod usage;
mod verify;
