//! What a search sees of a described problem: its cases, and the phases in which they are tried.

mod phases;
pub mod space;
