//! The three problems that come with dpcheck.

mod letter_board;
mod stone_bridges;
mod torus_words;
mod walk;

pub use letter_board::LetterBoard;
pub use stone_bridges::StoneBridges;
pub use torus_words::TorusWords;
