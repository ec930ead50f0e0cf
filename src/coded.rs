//! Problems that are Rust types: the public [`Problem`] trait, and the [`Task`] behind it.

mod claims;
mod definition;
mod oracle;
mod space;
mod steps;

use std::sync::Arc;

pub use claims::{Fault, Law, Relation, Symptom};
pub use definition::{Problem, parse, quickest_answer};
pub use space::{Space, to_case};
pub use steps::{OutOfSteps, Steps};

use crate::task::{Case, Function, KnownFault, KnownSymptom, SameTokens, Setup, Task};

pub fn task<P: Problem>() -> Task {
    Task {
        faults: P::FAULTS.iter().map(known_fault).collect(),
        fuzzer_faults: P::FUZZER_FAULTS.iter().map(known_fault).collect(),
        symptoms: P::SYMPTOMS.iter().map(known_symptom).collect(),
        ..task_without_faults::<P>()
    }
}

/// Cheap enough to make for each case.
pub fn task_without_faults<P: Problem>() -> Task {
    Task {
        name: P::NAME.into(),
        alias: P::ALIAS.map(String::from),
        is_editable: false,
        skipped: Vec::new(),
        setup: Setup::new(P::TIME_LIMIT, P::MEMORY_LIMIT_MB),
        space: Arc::new(Space::<P>::NEW),
        oracle: Box::new(oracle::Solvers::<P>::NEW),
        checker: Arc::new(SameTokens),
        faults: Vec::new(),
        fuzzer_faults: Vec::new(),
        symptoms: Vec::new(),
    }
}

fn known_fault<P: Problem>(fault: &'static Fault<P>) -> KnownFault {
    let solve = |case: &Case| (fault.run)(case.value()).ok();
    KnownFault {
        name: fault.name,
        description: fault.description,
        solution: Box::new(Function { name: Some(fault.name), solve }),
    }
}

fn known_symptom<P: Problem>(symptom: &'static Symptom<P>) -> KnownSymptom {
    let probes = || (symptom.probes)().into_iter().map(|(case, it)| (to_case(case), it)).collect();
    KnownSymptom { name: symptom.name, description: symptom.description, probes: Box::new(probes) }
}
