//! The trait that a problem implements.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io::Read;
use std::iter;
use std::time::Duration;

use super::{Fault, Law, OutOfSteps, Relation, Steps, Symptom};
use crate::task::{Answer, Detail, Draw, Edges, Input, InputError};

/// A problem with three solvers. A value of the implementing type is one case of it.
///
/// [`Display`] prints the case in the judge's input format, final newline included. [`Ord`] breaks
/// ties between cases of equal [`size`](Problem::size): the lesser one is the simpler.
///
/// Everything from [`within_judge_limits`](Problem::within_judge_limits) on is optional.
pub trait Problem: Clone + Ord + Hash + Debug + Display + Send + Sync + 'static {
    /// The name on the command line, and of the folder of saved cases.
    const NAME: &str;
    /// Another name that is accepted wherever [`NAME`](Problem::NAME) is.
    const ALIAS: Option<&str> = None;
    /// The CPU time that a C++ program gets for one case.
    const TIME_LIMIT: Duration = Duration::from_secs(1);
    /// The memory that a C++ program gets for one case, in MiB.
    const MEMORY_LIMIT_MB: u64 = 128;
    /// Inputs from the problem's statement, each with its answer.
    const SAMPLES: &[(&str, &str)] = &[];
    /// What must hold of every answer, whichever solver gave it.
    const LAWS: &[Law<Self>] = &[];
    /// Laws that compare a case's answer with that of another case.
    const RELATIONS: &[Relation<Self>] = &[];
    /// Solvers that are wrong on purpose, to measure the harness by.
    const FAULTS: &[Fault<Self>] = &[];
    /// Faults that only a fuzzer's guidance finds. They can be injected, and count in no other claim.
    const FUZZER_FAULTS: &[Fault<Self>] = &[];
    /// Kinds of mistake that hints can name, though no single fault stands for them.
    const SYMPTOMS: &[Symptom<Self>] = &[];

    /// Reads a case, and refuses one that the solvers cannot take.
    fn parse(input: &mut Input) -> Result<Self, InputError>;

    /// The specification: tries every possibility, and pays for each from `steps`.
    fn naive(&self, steps: &mut Steps) -> Result<Answer, OutOfSteps>;

    /// The top-down solver.
    fn memo(&self) -> Answer;

    /// The bottom-up solver.
    fn table(&self) -> Answer;

    /// Builds a random case. Every engine goes through this.
    fn generate(draw: &mut Draw) -> Self;

    /// How much there is to read in this case. Shrinking minimises it.
    fn size(&self) -> usize;

    /// Valid cases like this one but simpler, boldest first. The harness ignores any that is not
    /// in fact simpler.
    fn simpler(&self) -> impl Iterator<Item = Self>;

    /// Whether somebody else's solution has to handle this case, given its right answer.
    fn within_judge_limits(&self, _answer: &Answer) -> bool {
        true
    }

    /// A faster form of [`table`](Problem::table), where speed would hide the recurrence. It is
    /// cross-checked on every case that the other three are, and is what `solve` uses.
    fn tuned_table(&self) -> Option<Answer> {
        None
    }

    /// Every case of exactly this [`size`](Problem::size), or `None` if they cannot be listed.
    fn all_of_size(_size: usize) -> Option<impl Iterator<Item = Self> + Send> {
        None::<iter::Empty<Self>>
    }

    /// The case that stands for this one in [`all_of_size`](Problem::all_of_size), if that lists
    /// only one of several equivalent cases.
    fn pattern(&self) -> Self {
        self.clone()
    }

    /// Declares every edge case, in the same order on each call, and says which decide `answer`.
    fn edges(&self, _answer: &Answer, _edges: &mut Edges) {}

    /// Named cases that always run. Together they must cover [`edges`](Problem::edges).
    fn edge_cases() -> Vec<(String, Self)> {
        Vec::new()
    }

    /// Named cases that between them have every value of every size, the likeliest to matter first.
    fn sweep() -> Vec<(String, Self)> {
        Vec::new()
    }

    /// Named full-size cases built to be slow. They run last.
    fn slow_cases() -> Vec<(String, Self)> {
        Vec::new()
    }

    /// For a case with several answers: a case of its own for each. A report then draws only the
    /// one that is wrong, and can tell that state is carried from one to the next.
    fn parts(&self) -> Vec<Self> {
        Vec::new()
    }

    /// A line or two on the case, for a report in which it is too large to show.
    fn summary(&self) -> Option<String> {
        None
    }

    /// A picture of the case for a terminal of 80 columns. It may hold ANSI styles.
    fn picture(&self, _detail: Detail) -> Option<String> {
        None
    }
}

pub fn quickest_answer(case: &impl Problem) -> Answer {
    case.tuned_table().unwrap_or_else(|| case.table())
}

/// Reads exactly one case in the judge's format.
pub fn parse<P: Problem>(bytes: impl Read) -> Result<P, InputError> {
    Input::read_whole(bytes, P::parse)
}
