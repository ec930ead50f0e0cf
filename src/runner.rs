//! Building and running other people's programs. This is not a sandbox.

mod audit;
mod build;
mod crash;
mod ending;
mod environment;
mod limits;
mod machine;
mod measured;
mod os;
mod probe;
mod process;
mod program;
pub mod sanitizer;
mod utility;
mod workspace;

pub use build::{Target, Tools, is_source};
pub use limits::{MIB, Overrides, RunLimits};
pub use measured::Measured;
pub use probe::{Probed, Variant};
pub use process::{Feed, helper};
pub use program::{Options, Program};
pub use utility::{Exit, Utility};
pub use workspace::Workspace;
