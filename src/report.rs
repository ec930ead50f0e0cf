//! What was found, put into words and into JSON. Nothing here prints.

#[cfg(all(feature = "cli", unix))]
pub mod check;
pub mod counterexample;
mod difference;
#[cfg(feature = "cli")]
mod edges;
pub mod evidence;
#[cfg(feature = "cli")]
pub mod faults;
pub mod grounds;
#[cfg(feature = "cli")]
pub mod json;
#[cfg(all(feature = "cli", unix))]
pub mod package;
#[cfg(feature = "cli")]
mod page;
#[cfg(feature = "cli")]
pub mod replay;
pub mod screen;
pub mod style;
#[cfg(all(feature = "cli", unix))]
mod table;
#[cfg(feature = "cli")]
pub mod test_set;
#[cfg(feature = "cli")]
mod verdict;
#[cfg(feature = "cli")]
pub mod verify;

#[cfg(feature = "cli")]
pub use page::{Context, Report, Standing};
