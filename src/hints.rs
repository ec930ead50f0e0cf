//! The likely cause of a program's failure.
//!
//! No hint is better than a wrong one. So each is a guess followed by an experiment: the program is
//! run again, on other cases or in another way, and must do just what the guess predicts.

mod faults;
mod input;
mod leeway;
mod output;
mod runtime;
mod state;
mod suspect;
mod symptoms;

pub use leeway::Leeway;
use suspect::Suspect;

use crate::error::Result;
use crate::runner::Program;
use crate::task::{Deadline, Failure, Task};

#[derive(Clone, PartialEq)]
pub struct Hint {
    /// For JSON and tables.
    pub name: &'static str,
    /// A sentence or two, starting in lower case.
    pub text: String,
}

const AS_IF: &str = "the program behaves as if ";

type Guess = fn(&Suspect) -> Result<Option<Hint>>;

/// Where two would both hold, the earlier says more.
const GUESSES: [Guess; 13] = [
    input::untidy_file,
    input::opens_a_file,
    input::keeps_the_newline,
    output::format,
    output::extra_text,
    input::ignores_it,
    runtime::recursion_limit,
    faults::known_fault,
    state::not_reset,
    output::modulus,
    output::no_tolerance,
    symptoms::known_symptom,
    runtime::slow_interpreter,
];

/// Unless the program `is_steady`, with the same output on each run, little can be told of it.
pub fn hint(
    task: &Task,
    program: &Program,
    failure: &Failure,
    is_steady: bool,
    deadline: Deadline,
) -> Result<Option<Hint>> {
    let suspect = Suspect::new(task, program, failure, deadline);
    let guesses = if is_steady { &GUESSES[..] } else { &[input::opens_a_file as Guess] };
    let mut in_time = guesses.iter().take_while(|_| !deadline.has_passed());
    let hint = in_time.find_map(|guess| guess(&suspect).transpose()).transpose()?;
    Ok(hint.filter(|_| !deadline.has_passed()))
}

impl Hint {
    fn new(name: &'static str, text: impl Into<String>) -> Self {
        Self { name, text: text.into() }
    }

    fn as_if(name: &'static str, description: &str) -> Self {
        Self::new(name, format!("{AS_IF}{description}."))
    }

    /// For a known fault, its own description.
    pub fn description(&self) -> &str {
        self.text.trim_prefix(AS_IF).trim_end_matches('.')
    }

    /// Whether the answer was worked out right, and only written wrongly.
    pub fn is_about_format(&self) -> bool {
        [output::FORMAT, output::EXTRA_TEXT].contains(&self.name)
    }
}
