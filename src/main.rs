//! The `dpcheck` command.

use std::process::ExitCode;

use dpcheck::Cli;
use dpcheck::problems::{LetterBoard, StoneBridges, TorusWords};

fn main() -> ExitCode {
    Cli::new("dpcheck")
        .problem::<LetterBoard>()
        .problem::<TorusWords>()
        .problem::<StoneBridges>()
        .run()
}
