//! From files to a task: a description, its samples and its programs, or a whole package.

pub mod description;
#[cfg(all(feature = "cli", unix))]
pub mod package;
#[cfg(all(feature = "cli", unix))]
pub mod programs;
pub mod reading;
mod samples;
#[cfg(test)]
mod tests;
