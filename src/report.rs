//! What was found, put into words or into JSON. Nothing here prints.

pub mod counterexample;
mod difference;
#[cfg(feature = "cli")]
pub mod edges;
#[cfg(feature = "cli")]
pub mod evidence;
#[cfg(feature = "cli")]
pub mod json;
pub mod screen;
#[cfg(feature = "cli")]
pub mod style;
