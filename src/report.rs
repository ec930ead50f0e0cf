//! What was found, put into words or into JSON. Nothing here prints.

pub mod counterexample;
#[cfg(feature = "cli")]
pub mod evidence;
#[cfg(feature = "cli")]
pub mod json;
#[cfg(feature = "cli")]
pub mod style;
