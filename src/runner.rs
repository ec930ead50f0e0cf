//! Building and running other people's programs. This is not a sandbox.

mod build;
mod ending;
mod environment;
mod limits;
mod machine;
mod measured;
mod os;
mod process;
mod program;
pub mod sanitizer;
mod utility;
mod workspace;

pub use build::{Target, Tools};
pub use limits::{MIB, Overrides, RunLimits};
pub use measured::Measured;
pub use process::helper;
pub use program::{Options, Program};
pub use utility::{Exit, Utility};
pub use workspace::Workspace;
