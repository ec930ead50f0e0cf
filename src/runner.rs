//! Building and running other people's programs. This is not a sandbox.

mod audit;
mod background;
mod build;
mod crash;
mod deep;
mod ending;
mod environment;
mod limits;
mod machine;
mod measured;
mod os;
mod probe;
mod process;
mod program;
mod role;
pub mod sanitizer;
mod utility;
mod workshop;
mod workspace;

pub use build::{is_source, refuse_unclear};
pub use deep::Deepening;
pub use limits::{MIB, Overrides, RunLimits};
pub use measured::Measured;
pub use probe::{Probed, Variant};
pub use process::{Feed, helper};
pub use program::Program;
pub use role::Role;
pub use utility::{Exit, Utility};
pub use workshop::Workshop;
pub use workspace::Workspace;
