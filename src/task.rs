//! What the harness knows of a problem, whether it is a Rust type or was read from a file.
//!
//! | Idea | Job |
//! |---|---|
//! | [`CaseSpace`] | Reads, generates, lists and simplifies cases, and names the [`Phase`]s of a search |
//! | [`Oracle`] | Gives the right answer and the [`Evidence`] for it, or says why it cannot |
//! | [`Solution`] | Runs on a case, and returns what happened. It does not judge |
//! | [`Checker`] | Says whether an output is right |

mod answer;
mod case;
mod checker;
mod count;
mod deadline;
mod draw;
mod edges;
pub mod engines;
mod evidence;
mod failure;
mod grounds;
mod input;
mod oracle;
mod phase;
mod plan;
mod runs;
mod setup;
mod solution;
mod space;
mod symptom;
mod vote;

use std::sync::Arc;

pub use answer::{Answer, Printed, same_tokens};
pub use case::Case;
pub use checker::{Checker, Objection, SameTokens, token_objection};
pub use count::Count;
pub use deadline::{Deadline, INTERRUPTED, is_interrupted};
pub use draw::{Draw, Limits, Scale};
pub use edges::{Edge, Edges, Hits};
pub use evidence::{
    Basis, CommonAnswer, Comparison, Evidence, Inputs, Known, Limitation, Obstacle, Quantity,
};
pub use failure::{Culprit, Failure, Statement, Verdict};
pub use grounds::{Grounds, LEAST_CELLS, LEAST_SIZE, Shortfall, Threshold};
pub use input::{Input, InputError};
pub use oracle::{Effort, Oracle, Question, Rejection, Ruling, Trial};
pub use phase::{Allotment, Batch, Listener, Origin, Passed, Phase, Round};
pub use plan::{LAWS_EVERY, LEAST_RANDOM, Plan, RandomBatch, seed_of};
pub use runs::{runs, without_runs};
pub use setup::{NamedFiles, Setup, ToolChoice, ToolKind};
pub use solution::{Conditions, Ending, Function, Outcome, Solution};
pub use space::{CaseSpace, Cases, Detail, FixedCase, FixedKind, Move, Moves};
pub use symptom::{KnownSymptom, Reaction};
pub use vote::{Ballot, Dissent, Vote};

use crate::error::Skipped;

pub struct Task {
    /// The name on the command line, and of the folder of saved cases.
    pub name: String,
    pub alias: Option<String>,
    /// Whether its bounds and its oracle are the user's own files. Those get mended, so a case that
    /// was saved earlier may be out of date.
    pub is_editable: bool,
    /// The files that it was loaded without.
    pub skipped: Vec<Skipped>,
    pub setup: Setup,
    pub space: Arc<dyn CaseSpace>,
    pub oracle: Box<dyn Oracle>,
    pub checker: Arc<dyn Checker>,
    pub faults: Vec<KnownFault>,
    /// No search is expected to catch these.
    pub fuzzer_faults: Vec<KnownFault>,
    pub symptoms: Vec<KnownSymptom>,
}

/// A solution that is wrong on purpose.
pub struct KnownFault {
    pub name: &'static str,
    /// Completes the sentence "The program behaves as if…".
    pub description: &'static str,
    pub solution: Box<dyn Solution + Send>,
}

impl Task {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        [&self.name].into_iter().chain(&self.alias).map(String::as_str)
    }

    pub fn fault(&self, name: &str) -> Option<&KnownFault> {
        self.faults.iter().chain(&self.fuzzer_faults).find(|fault| fault.name == name)
    }

    /// A sentence for somebody who has asked for a fault that is not there.
    pub fn list_faults(&self) -> String {
        let names: Vec<_> =
            self.faults.iter().chain(&self.fuzzer_faults).map(|fault| fault.name).collect();
        match names[..] {
            [] => format!("{} has no known faults", self.name),
            _ => format!("The faults of {} are: {}", self.name, names.join(", ")),
        }
    }
}
