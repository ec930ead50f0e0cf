//! The binary, given programs in every language. Run these with `cargo test --test programs`.

mod cache;
mod check_coverage;
mod check_faults;
mod check_runaways;
mod check_surroundings;
mod check_verdicts;
mod check_warm;
mod checked_builds;
mod described;
mod evidence;
mod gallery;
mod hints;
mod mended;
mod packages;
mod programs;
mod references;
mod reports;
mod several;
mod support;
