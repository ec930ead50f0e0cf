//! The problems of one binary, chosen by name at run time.

use itertools::Itertools;

use crate::error::{Error, Result};
use crate::task::{Solution, Task};

#[derive(Default)]
pub struct Registry(Vec<Task>);

impl Registry {
    pub fn add(&mut self, task: Task) {
        self.0.push(task);
    }

    pub fn all(&self) -> &[Task] {
        &self.0
    }

    pub fn find(&self, name: &str) -> Option<&Task> {
        self.0.iter().find(|task| task.names().contains(&name))
    }

    pub fn get(&self, name: &str) -> &Task {
        self.find(name).expect("the argument parser accepts only these names")
    }

    /// The named problems, or all if none is named.
    pub fn select(&self, names: &[String]) -> Vec<&Task> {
        let named = names.iter().map(|name| self.get(name)).unique_by(|task| &task.name);
        if names.is_empty() { self.0.iter().collect() } else { named.collect() }
    }
}

/// The fault that `--inject` names, if this problem is one that has it.
pub fn injected<'a>(task: &'a Task, fault: Option<&str>) -> Option<&'a dyn Solution> {
    Some(&*task.fault(fault?)?.solution)
}

/// Those of the problems that have the fault. It is an error if none does.
pub fn having_fault<'a>(tasks: &[&'a Task], fault: &str) -> Result<Vec<&'a Task>> {
    let having = tasks.iter().copied().filter(|task| task.fault(fault).is_some()).collect_vec();
    if having.is_empty() {
        let known = tasks.iter().map(|task| task.list_faults()).unique().join("\n");
        return Err(Error::Other(format!("there is no fault {fault:?}\n{known}")));
    }
    Ok(having)
}
