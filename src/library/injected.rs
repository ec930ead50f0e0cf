//! The known fault that the variable `DPCHECK_INJECT` names.

use std::env;
use std::sync::LazyLock;

use crate::task::{KnownFault, Task};

pub static INJECTED: LazyLock<Option<String>> =
    LazyLock::new(|| env::var("DPCHECK_INJECT").ok().filter(|name| !name.is_empty()));

/// A name that the problem does not have would otherwise look like a fault that was not caught.
pub fn injected_fault(task: &Task) -> Option<&KnownFault> {
    let name = INJECTED.as_deref()?;
    let unknown = || panic!("DPCHECK_INJECT: there is no fault {name:?}\n{}", task.list_faults());
    Some(task.fault(name).unwrap_or_else(unknown))
}
