//! Where a memo keeps its counts.

use crate::task::Count;

/// Counts by state number. An unvisited state costs four zero bytes, so a large, mostly
/// unreachable state space is cheap.
pub struct Cache {
    /// For each state, its place in `counts`, or 0 until it has one.
    places: Vec<u32>,
    counts: Vec<Count>,
}

impl Cache {
    pub fn new(states: usize) -> Self {
        let mut counts = Vec::with_capacity(states.min(32));
        counts.push(Count::ZERO);
        Self { places: vec![0; states], counts }
    }

    pub fn has(&self, state: usize) -> bool {
        self.places[state] != 0
    }

    pub fn get(&self, state: usize) -> &Count {
        &self.counts[self.places[state] as usize]
    }

    pub fn insert(&mut self, state: usize, count: Count) {
        self.places[state] = self.counts.len().try_into().expect("the limits bound the states");
        self.counts.push(count);
    }
}
