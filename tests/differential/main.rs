//! The solvers against each other, on cases that owe nothing to the built-in generator.
//!
//! Run them with `cargo test differential`. `DPCHECK_SEED` picks other cases, and `DPCHECK_INJECT`
//! adds a known fault as one more solver.

// The module gives every test's name the word that selects them.
#[path = "."]
mod differential {
    mod letter_board;
    mod stone_bridges;
    mod support;
    mod torus_words;
}
